<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>Rules</name>
    <message>
        <source>0 ft.</source>
        <translation>0 stóp</translation>
    </message>
    <message>
        <source>0 ft., fly 30 ft.</source>
        <translation>0 stóp, lot 30 stóp</translation>
    </message>
    <message>
        <source>0 ft., fly 40 ft. (hover)</source>
        <translation>0 stóp, lot 40 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft. (hover)</source>
        <translation>0 stóp, lot 50 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>0 ft., fly 50 ft., hover</source>
        <translation>0 stóp, lot 50 stóp, unoszenie się</translation>
    </message>
    <message>
        <source>0 ft., fly 60 ft. (hover)</source>
        <translation>0 stóp, lot 60 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>0 ft., fly 90 ft. (hover)</source>
        <translation>0 stóp, lot 90 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>0 ft., swim 20 ft.</source>
        <translation>0 stóp, pływanie 20 stóp</translation>
    </message>
    <message>
        <source>0 ft., swim 40 ft.</source>
        <translation>0 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>0 ft., swim 50 ft.</source>
        <translation>0 stóp, pływanie 50 stóp</translation>
    </message>
    <message>
        <source>0 ft., swim 60 ft.</source>
        <translation>0 stóp, pływanie 60 stóp</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 dzień</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 godzina</translation>
    </message>
    <message>
        <source>1 mile</source>
        <translation>1 mila</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuta</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 runda</translation>
    </message>
    <message>
        <source>10 days</source>
        <translation>10 dni</translation>
    </message>
    <message>
        <source>10 ft.</source>
        <translation>10 stóp</translation>
    </message>
    <message>
        <source>10 ft., climb 10 ft.</source>
        <translation>10 stóp, wspinaczka 10 stóp</translation>
    </message>
    <message>
        <source>10 ft., climb 20 ft.</source>
        <translation>10 stóp, wspinaczka 20 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 30 ft.</source>
        <translation>10 stóp, lot 30 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 40 ft.</source>
        <translation>10 stóp, lot 40 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 50 ft.</source>
        <translation>10 stóp, lot 50 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 60 ft.</source>
        <translation>10 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 80 ft.</source>
        <translation>10 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>10 ft., fly 90 ft. (hover)</source>
        <translation>10 stóp, lot 90 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>10 ft., swim 10 ft.</source>
        <translation>10 stóp, pływanie 10 stóp</translation>
    </message>
    <message>
        <source>10 ft., swim 40 ft.</source>
        <translation>10 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>10 ft., swim 60 ft.</source>
        <translation>10 stóp, pływanie 60 stóp</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 minut</translation>
    </message>
    <message>
        <source>100 ft.</source>
        <translation>100 stóp</translation>
    </message>
    <message>
        <source>11 as animal or hybrid (natural armor)</source>
        <translation>11 jako zwierzę lub hybryda (naturalny pancerz)</translation>
    </message>
    <message>
        <source>12 as animal or hybrid (natural armor)</source>
        <translation>12 jako zwierzę lub hybryda (naturalny pancerz)</translation>
    </message>
    <message>
        <source>12 hours</source>
        <translation>12 godzin</translation>
    </message>
    <message>
        <source>120 ft.</source>
        <translation>120 stóp</translation>
    </message>
    <message>
        <source>15 ft.</source>
        <translation>15 stóp</translation>
    </message>
    <message>
        <source>15 ft., fly 60 ft.</source>
        <translation>15 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>15 with Mage Armor</source>
        <translation>15 z czarem Zbroja maga</translation>
    </message>
    <message>
        <source>150 ft.</source>
        <translation>150 stóp</translation>
    </message>
    <message>
        <source>16 with Barkskin</source>
        <translation>16 z czarem Korowa skóra</translation>
    </message>
    <message>
        <source>2 hours</source>
        <translation>2 godziny</translation>
    </message>
    <message>
        <source>20 ft.</source>
        <translation>20 stóp</translation>
    </message>
    <message>
        <source>20 ft., burrow 20 ft.</source>
        <translation>20 stóp, rycie 20 stóp</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft.</source>
        <translation>20 stóp, rycie 5 stóp</translation>
    </message>
    <message>
        <source>20 ft., burrow 5 ft., climb 20 ft.</source>
        <translation>20 stóp, rycie 5 stóp, wspinaczka 20 stóp</translation>
    </message>
    <message>
        <source>20 ft., climb 20 ft.</source>
        <translation>20 stóp, wspinaczka 20 stóp</translation>
    </message>
    <message>
        <source>20 ft., climb or fly 20 ft. (GM&apos;s choice)</source>
        <translation>20 stóp, wspinaczka lub lot 20 stóp (wybiera MG)</translation>
    </message>
    <message>
        <source>20 ft., fly 120 ft.</source>
        <translation>20 stóp, lot 120 stóp</translation>
    </message>
    <message>
        <source>20 ft., fly 30 ft.</source>
        <translation>20 stóp, lot 30 stóp</translation>
    </message>
    <message>
        <source>20 ft., fly 40 ft.</source>
        <translation>20 stóp, lot 40 stóp</translation>
    </message>
    <message>
        <source>20 ft., fly 60 ft.</source>
        <translation>20 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>20 ft., fly 80 ft.</source>
        <translation>20 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 20 ft.</source>
        <translation>20 stóp, pływanie 20 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 30 ft.</source>
        <translation>20 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 40 ft.</source>
        <translation>20 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 50 ft.</source>
        <translation>20 stóp, pływanie 50 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 60 ft.</source>
        <translation>20 stóp, pływanie 60 stóp</translation>
    </message>
    <message>
        <source>20 ft., swim 80 ft.</source>
        <translation>20 stóp, pływanie 80 stóp</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 godziny</translation>
    </message>
    <message>
        <source>25 ft.</source>
        <translation>25 stóp</translation>
    </message>
    <message>
        <source>25 words reach a creature met, or described by one who met it, which may answer at once. Across planes 5% are lost. The caster learns of a failure. The recipient may block the caster for 8 hours.</source>
        <translation>25 słów dociera do istoty spotkanej lub opisanej przez kogoś, kto ją spotkał; może od razu odpowiedzieć. Między planami 5% ginie. Czarujący wie o porażce. Odbiorca może go zablokować na 8 godzin.</translation>
    </message>
    <message>
        <source>25 words reach a familiar creature, which may answer at once. Across planes 5% are lost.</source>
        <translation>25 słów dociera do istoty znanej; może od razu odpowiedzieć. Między planami 5% ginie.</translation>
    </message>
    <message>
        <source>3 doubles. When attacked, roll 1d20: a double is targeted on 6+ with three, 8+ with two, 11+ with one. It has AC 10 + Dexterity modifier; a hit destroys it. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 sobowtóry. Przy ataku rzuć 1d20: celem jest sobowtór na 6+ przy trzech, 8+ przy dwóch, 11+ przy jednym. Ma KP 10 + modyfikator Zręczności; trafienie go niszczy. Nic innego im nie szkodzi. Nie działa na ślepych, ślepowidzenie i prawdziwe widzenie.</translation>
    </message>
    <message>
        <source>3 doubles. When hit by an attack, roll 1d6 per double: on any 3+ one double is destroyed instead. Nothing else harms them. Useless against the blind, blindsight or truesight.</source>
        <translation>3 sobowtóry. Przy trafieniu atakiem rzuć 1d6 za sobowtóra: dowolne 3+ niszczy w zamian jednego z nich. Nic innego im nie szkodzi. Nie działa na ślepych, ślepowidzenie i prawdziwe widzenie.</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 dni</translation>
    </message>
    <message>
        <source>30 ft.</source>
        <translation>30 stóp</translation>
    </message>
    <message>
        <source>30 ft. (40 ft. in animal form)</source>
        <translation>30 stóp (40 stóp w postaci zwierzęcia)</translation>
    </message>
    <message>
        <source>30 ft. (40 ft., climb 30 ft. as animal or hybrid)</source>
        <translation>30 stóp (40 stóp, wspinaczka 30 stóp jako zwierzę lub hybryda)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (bear form only), climb 30 ft. (bear form only)</source>
        <translation>30 stóp, 40 stóp (tylko jako niedźwiedź), wspinaczka 30 stóp (tylko jako niedźwiedź)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (boar form only)</source>
        <translation>30 stóp, 40 stóp (tylko jako dzik)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (tiger form only)</source>
        <translation>30 stóp, 40 stóp (tylko jako tygrys)</translation>
    </message>
    <message>
        <source>30 ft., 40 ft. (wolf form only)</source>
        <translation>30 stóp, 40 stóp (tylko jako wilk)</translation>
    </message>
    <message>
        <source>30 ft., burrow 10 ft.</source>
        <translation>30 stóp, rycie 10 stóp</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft.</source>
        <translation>30 stóp, rycie 15 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 stóp, rycie 15 stóp, lot 60 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., burrow 20 ft.</source>
        <translation>30 stóp, rycie 20 stóp</translation>
    </message>
    <message>
        <source>30 ft., burrow 30 ft.</source>
        <translation>30 stóp, rycie 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft.</source>
        <translation>30 stóp, wspinaczka 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., fly 60 ft.</source>
        <translation>30 stóp, wspinaczka 30 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>30 ft., climb 30 ft., swim 30 ft.</source>
        <translation>30 stóp, wspinaczka 30 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft.</source>
        <translation>30 stóp, lot 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 30 ft. (hover)</source>
        <translation>30 stóp, lot 30 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft.</source>
        <translation>30 stóp, lot 50 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 50 ft. (hover)</source>
        <translation>30 stóp, lot 50 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft.</source>
        <translation>30 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 60 ft., swim 30 ft.</source>
        <translation>30 stóp, lot 60 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 80 ft.</source>
        <translation>30 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft.</source>
        <translation>30 stóp, lot 90 stóp</translation>
    </message>
    <message>
        <source>30 ft., fly 90 ft. (hover)</source>
        <translation>30 stóp, lot 90 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>30 ft., swim 120 ft.</source>
        <translation>30 stóp, pływanie 120 stóp</translation>
    </message>
    <message>
        <source>30 ft., swim 20 ft.</source>
        <translation>30 stóp, pływanie 20 stóp</translation>
    </message>
    <message>
        <source>30 ft., swim 30 ft.</source>
        <translation>30 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>30 ft., swim 40 ft.</source>
        <translation>30 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>30 ft., swim 50 ft.</source>
        <translation>30 stóp, pływanie 50 stóp</translation>
    </message>
    <message>
        <source>30 ft., swim 90 ft.</source>
        <translation>30 stóp, pływanie 90 stóp</translation>
    </message>
    <message>
        <source>300 ft.</source>
        <translation>300 stóp</translation>
    </message>
    <message>
        <source>40 ft.</source>
        <translation>40 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft.</source>
        <translation>40 stóp, rycie 20 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stóp, rycie 20 stóp, lot 80 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft.</source>
        <translation>40 stóp, rycie 30 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft.</source>
        <translation>40 stóp, rycie 30 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stóp, rycie 30 stóp, lot 80 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft.</source>
        <translation>40 stóp, rycie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft.</source>
        <translation>40 stóp, rycie 40 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stóp, rycie 40 stóp, lot 80 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., climb 30 ft.</source>
        <translation>40 stóp, wspinaczka 30 stóp</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft.</source>
        <translation>40 stóp, wspinaczka 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., fly 80 ft.</source>
        <translation>40 stóp, wspinaczka 40 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>40 ft., climb 40 ft., swim 40 ft.</source>
        <translation>40 stóp, wspinaczka 40 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft.</source>
        <translation>40 stóp, lot 120 stóp</translation>
    </message>
    <message>
        <source>40 ft., fly 120 ft. (hover)</source>
        <translation>40 stóp, lot 120 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>40 ft., fly 20 ft. (hover)</source>
        <translation>40 stóp, lot 20 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>40 ft., fly 40 ft.</source>
        <translation>40 stóp, lot 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft.</source>
        <translation>40 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>40 ft., fly 60 ft. (hover)</source>
        <translation>40 stóp, lot 60 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft.</source>
        <translation>40 stóp, lot 80 stóp</translation>
    </message>
    <message>
        <source>40 ft., fly 80 ft., swim 40 ft.</source>
        <translation>40 stóp, lot 80 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>40 ft., swim 30 ft.</source>
        <translation>40 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>40 ft., swim 40 ft.</source>
        <translation>40 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>5 ft.</source>
        <translation>5 stóp</translation>
    </message>
    <message>
        <source>5 ft., fly 30 ft.</source>
        <translation>5 stóp, lot 30 stóp</translation>
    </message>
    <message>
        <source>5 ft., fly 40 ft. (hover)</source>
        <translation>5 stóp, lot 40 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>5 ft., fly 50 ft. (hover)</source>
        <translation>5 stóp, lot 50 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft.</source>
        <translation>5 stóp, lot 60 stóp</translation>
    </message>
    <message>
        <source>5 ft., fly 60 ft. (hover)</source>
        <translation>5 stóp, lot 60 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>5 ft., swim 20 ft.</source>
        <translation>5 stóp, pływanie 20 stóp</translation>
    </message>
    <message>
        <source>5 ft., swim 30 ft.</source>
        <translation>5 stóp, pływanie 30 stóp</translation>
    </message>
    <message>
        <source>5 ft., swim 40 ft.</source>
        <translation>5 stóp, pływanie 40 stóp</translation>
    </message>
    <message>
        <source>5 ft., swim 60 ft.</source>
        <translation>5 stóp, pływanie 60 stóp</translation>
    </message>
    <message>
        <source>50 ft.</source>
        <translation>50 stóp</translation>
    </message>
    <message>
        <source>50 ft., burrow 30 ft.</source>
        <translation>50 stóp, rycie 30 stóp</translation>
    </message>
    <message>
        <source>50 ft., burrow 50 ft.</source>
        <translation>50 stóp, rycie 50 stóp</translation>
    </message>
    <message>
        <source>50 ft., climb 40 ft.</source>
        <translation>50 stóp, wspinaczka 40 stóp</translation>
    </message>
    <message>
        <source>50 ft., climb 50 ft.</source>
        <translation>50 stóp, wspinaczka 50 stóp</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft.</source>
        <translation>50 stóp, lot 150 stóp</translation>
    </message>
    <message>
        <source>50 ft., fly 150 ft. (hover)</source>
        <translation>50 stóp, lot 150 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>50 ft., fly 25 ft. (hover), swim 50 ft.</source>
        <translation>50 stóp, lot 25 stóp (unoszenie się), pływanie 50 stóp</translation>
    </message>
    <message>
        <source>50 ft., fly 50 ft. (hover)</source>
        <translation>50 stóp, lot 50 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>50 ft., swim 50 ft.</source>
        <translation>50 stóp, pływanie 50 stóp</translation>
    </message>
    <message>
        <source>500 ft.</source>
        <translation>500 stóp</translation>
    </message>
    <message>
        <source>500 miles</source>
        <translation>500 mil</translation>
    </message>
    <message>
        <source>6 rounds</source>
        <translation>6 rund</translation>
    </message>
    <message>
        <source>60 ft.</source>
        <translation>60 stóp</translation>
    </message>
    <message>
        <source>60 ft., burrow 40 ft., climb 60 ft.</source>
        <translation>60 stóp, rycie 40 stóp, wspinaczka 60 stóp</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft.</source>
        <translation>60 stóp, lot 90 stóp</translation>
    </message>
    <message>
        <source>60 ft., fly 90 ft. (hover)</source>
        <translation>60 stóp, lot 90 stóp (unoszenie się)</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 dni</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 godzin</translation>
    </message>
    <message>
        <source>90 ft.</source>
        <translation>90 stóp</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is imperceptible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Drzwi 5 × 10 stóp wpuszczają gości do pozawymiarowego domu z 50 sześcianów po 10 stóp, z jadłem dla 100 i 100 niegroźnymi sługami. Czarujący steruje nimi z 30 stóp; zamknięte są niewykrywalne. Na koniec dom wyrzuca wszystkich. Wymaga komponentów za 15 sz.</translation>
    </message>
    <message>
        <source>A 5 by 10 ft. door admits chosen guests to an extradimensional house of 50 cubes of 10 ft., with food for 100 and 100 harmless servants. The caster opens or shuts it from 30 ft.; shut, it is invisible. Occupants are expelled at the end. Needs components worth 15 gp.</source>
        <translation>Drzwi 5 × 10 stóp wpuszczają gości do pozawymiarowego domu z 50 sześcianów po 10 stóp, z jadłem dla 100 i 100 niegroźnymi sługami. Czarujący steruje nimi z 30 stóp; zamknięte są niewidzialne. Na koniec dom wyrzuca wszystkich. Wymaga komponentów za 15 sz.</translation>
    </message>
    <message>
        <source>A Huge or smaller target that loses a Str contest with it is dragged up to 20 ft. closer.</source>
        <translation>Cel najwyżej wielki, który przegra z nim test sporny Siły, zostaje przyciągnięty o maksymalnie 20 stóp.</translation>
    </message>
    <message>
        <source>A Large guardian holds one space. An enemy saves on first moving within 10 feet in a turn. It is gone after dealing 60 damage in all.</source>
        <translation>Duży strażnik zajmuje jedno miejsce. Wróg rzuca, gdy pierwszy raz w turze wejdzie w promień 10 stóp. Znika po zadaniu łącznie 60 obrażeń.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, Strength 26, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (contest against Athletics): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, contest): a bonus action then crushes for 2d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover against one foe, who cannot pass unless stronger. It has advantage in contests with Medium or smaller foes.</source>
        <translation>Duża dłoń: KP 20, Siła 26, PW równe maksimum czarującego. Przy rzuceniu i akcją dodatkową przesuwa się o 60 stóp i robi jedno. Cios: atak. Pchnięcie (test sporny z Atletyką): 5 stóp plus 5 razy modyfikator cechy bazowej. Chwyt (cel najwyżej wielki, test sporny): akcja dodatkowa miażdży potem za 2d6 plus modyfikator obrażeń obuchowych, +2d6 na wyższy poziom komórki. Zasłona: połowiczna osłona przed jednym wrogiem, który przejdzie, tylko jeśli jest silniejszy. Ma ułatwienie w testach spornych z najwyżej średnimi wrogami.</translation>
    </message>
    <message>
        <source>A Large hand: AC 20, the caster&apos;s maximum hit points. On casting and as a bonus action it moves 60 feet and does one thing. Punch: the attack. Push (up to Huge, Strength save): 5 feet plus 5 times the spellcasting modifier. Grapple (up to Huge, Dexterity save, escape at the spell&apos;s DC): a bonus action then crushes for 4d6 plus modifier bludgeoning, +2d6 per higher slot level. Shield: half cover, and difficult terrain for enemies.</source>
        <translation>Duża dłoń: KP 20, PW równe maksimum czarującego. Przy rzuceniu i akcją dodatkową przesuwa się o 60 stóp i robi jedno. Cios: atak. Pchnięcie (cel najwyżej wielki, rzut na Siłę): 5 stóp plus 5 razy modyfikator cechy bazowej. Chwyt (cel najwyżej wielki, rzut na Zręczność, ucieczka przeciw ST czaru): akcja dodatkowa miażdży potem za 4d6 plus modyfikator obrażeń obuchowych, +2d6 na wyższy poziom komórki. Zasłona: połowiczna osłona i trudny teren dla wrogów.</translation>
    </message>
    <message>
        <source>A Large insect acts right after the caster on spoken orders, or else Dodges. AC 11 + slot level; 30 hit points, +10 per higher level; speed and climb 40. It makes half the level in attacks, with the spell attack bonus. Jab (10 feet): 1d6+3 + level piercing and 1d4 poison. Wasp: flies 40. Spider: web attack (60 feet), 1d10+3 + level bludgeoning and speed 0. Centipede: a bonus action poisons one within 10 feet (Constitution save). Both last until its next turn.</source>
        <translation>Duży owad działa tuż po czarującym według ustnych rozkazów, inaczej wykonuje Unik. KP 11 + poziom komórki; 30 PW, +10 na wyższy poziom; szybkość i wspinaczka 40. Ma tyle ataków, ile połowa poziomu, z premią ataku czarem. Ukłucie (10 stóp): 1d6+3 + poziom kłutych i 1d4 od trucizny. Osa: lot 40. Pająk: atak siecią (60 stóp), 1d10+3 + poziom obuchowych i szybkość 0. Wij: akcją dodatkową zatruwa istotę do 10 stóp (rzut na Kondycję). Oba efekty trwają do jego następnej tury.</translation>
    </message>
    <message>
        <source>A Large or smaller target that fails the save is swallowed. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 20 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 21 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Cel najwyżej duży zostaje połknięty przy nieudanym rzucie. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 6d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 20 stóp ruchu, po czym cel jest powalony. Po 30+ obrażeń od środka w jednej turze połykający wykonuje na jej końcu rzut na Kondycję ST 21; przy porażce wypluwa wszystkich powalonych do 10 stóp.</translation>
    </message>
    <message>
        <source>A Large spectral pack, movable 30 feet when the caster moves. The caster may force the save on a creature in sight that the pack comes within 10 feet of, or that enters or ends a turn that close. A creature saves at most once a turn. Within 5 feet of it the caster has advantage on Strength saves.</source>
        <translation>Duże widmowe stado; gdy czarujący się rusza, może je przesunąć o 30 stóp. Może wymusić rzut na widocznej istocie, do której stado zbliży się na 10 stóp albo która tak blisko wejdzie lub skończy turę. Istota rzuca najwyżej raz na turę. Do 5 stóp od stada czarujący ma ułatwienie w rzutach na Siłę.</translation>
    </message>
    <message>
        <source>A Large spirit of fire, air (lightning), earth (thunder) or water (cold). While it holds nobody, the caster may force the save on a creature in sight that enters its space or starts a turn within 5 feet. The held one saves again as its turns start: success frees it, failure deals 4d8 (+1d8 per higher slot level).</source>
        <translation>Duży duch ognia, powietrza (błyskawice), ziemi (grzmot) lub wody (zimno). Dopóki nikogo nie trzyma, czarujący może wymusić rzut na widocznej istocie, która wejdzie na jego pole lub zacznie turę do 5 stóp. Skrępowana rzuca znów na początku swoich tur: sukces uwalnia, porażka zadaje 4d8 (+1d8 na wyższy poziom komórki).</translation>
    </message>
    <message>
        <source>A Large, invulnerable guardian holds one space. An enemy saves on first moving within 10 feet in a turn, or starting its turn there. It is gone after dealing 60 damage in all.</source>
        <translation>Duży, nietykalny strażnik zajmuje jedno miejsce. Wróg rzuca, gdy pierwszy raz w turze wejdzie w promień 10 stóp lub zacznie tam turę. Znika po zadaniu łącznie 60 obrażeń.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades, though creatures may choose to tumble out prone.</source>
        <translation>Średnie drzwi na płaskiej powierzchni wiodą do pokoju o boku 30 stóp: nowego, wcześniejszego lub dobrze znanego cudzego. Co jest w środku, zostaje tam po zniknięciu drzwi; istoty mogą jednak wypaść na zewnątrz powalone.</translation>
    </message>
    <message>
        <source>A Medium door on a flat surface opens on a 30-foot room: a new one, an earlier one, or another caster&apos;s that is well known. What is inside stays when the door fades.</source>
        <translation>Średnie drzwi na płaskiej powierzchni wiodą do pokoju o boku 30 stóp: nowego, wcześniejszego lub dobrze znanego cudzego. Co jest w środku, zostaje tam po zniknięciu drzwi.</translation>
    </message>
    <message>
        <source>A Medium spirit attacks as it appears; the victim fears both it and the caster. A bonus action teleports it 30 feet and attacks again.</source>
        <translation>Średni duch atakuje, gdy się pojawi; ofiara boi się jego i czarującego. Akcją dodatkową teleportuje się o 30 stóp i atakuje ponownie.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight (only CR 0 can fail the save) carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Widoczna malutka bestia (rzut może się nie udać tylko przy SW 0) niesie 25 słów opisanemu odbiorcy w miejsce odwiedzone przez czarującego. Pokonuje 25 mil dziennie, lotem 50; jeśli nie zdąży, wiadomość przepada. Każdy wyższy poziom komórki dodaje 48 godzin.</translation>
    </message>
    <message>
        <source>A Tiny beast in sight carries 25 words to a described recipient at a place the caster has visited. It covers 25 miles a day, or 50 flying; if time runs out, the message is lost. Each higher slot level adds 48 hours.</source>
        <translation>Widoczna malutka bestia niesie 25 słów opisanemu odbiorcy w miejsce odwiedzone przez czarującego. Pokonuje 25 mil dziennie, lotem 50; jeśli nie zdąży, wiadomość przepada. Każdy wyższy poziom komórki dodaje 48 godzin.</translation>
    </message>
    <message>
        <source>A ball 5 feet wide. A creature saves on ending its turn within 5 feet, or when rammed, which stops the ball. A bonus action rolls it 30 feet, over 5-foot barriers and 10-foot pits. Unattended flammable objects catch fire. Gives bright light for 20 feet and dim light as far again.</source>
        <translation>Kula o średnicy 5 stóp. Istota rzuca, gdy kończy turę do 5 stóp od niej lub zostanie staranowana, co zatrzymuje kulę. Akcja dodatkowa toczy ją o 30 stóp, przez przeszkody do 5 stóp i doły do 10 stóp. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się. Daje jasne światło na 20 stóp i słabe na drugie tyle.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Koralik wybucha, gdy czar się kończy, o 1d6 mocniej za każdą zakończoną w tym czasie turę czarującego. Kto go dotknie, rzuca na Zręczność: porażka go detonuje; sukces pozwala cisnąć nim na 40 stóp, a wybucha przy uderzeniu. Sięga za rogi. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się.</translation>
    </message>
    <message>
        <source>A bead explodes when the spell ends, with 1d6 more for each turn the caster has ended meanwhile. Whoever touches it makes a Dexterity save: failure sets it off; success allows a 40-foot throw, and it bursts on impact. Unattended flammable objects catch fire.</source>
        <translation>Koralik wybucha, gdy czar się kończy, o 1d6 mocniej za każdą zakończoną w tym czasie turę czarującego. Kto go dotknie, rzuca na Zręczność: porażka go detonuje; sukces pozwala cisnąć nim na 40 stóp, a wybucha przy uderzeniu. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się.</translation>
    </message>
    <message>
        <source>A beast or plant up to Huge with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side harms it. Uses up components worth 1000 gp.</source>
        <translation>Najwyżej wielka bestia lub roślina o Inteligencji do 3 zyskuje Inteligencję 10 i jeden język czarującego; roślina także ruch i zmysły. Zauroczenie trwa 30 dni lub dopóki strona czarującego jej nie skrzywdzi. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>A beast or plant with Intelligence 3 or less gets Intelligence 10 and one of the caster&apos;s languages; a plant can also move and sense. The charm lasts 30 days, or until the caster&apos;s side damages it. Uses up components worth 1000 gp.</source>
        <translation>Bestia lub roślina o Inteligencji do 3 zyskuje Inteligencję 10 i jeden język czarującego; roślina także ruch i zmysły. Zauroczenie trwa 30 dni lub dopóki strona czarującego jej nie zrani. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>A blade forms in a free hand; attacking with it takes an action. If let go it vanishes, and a bonus action brings it back. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>W wolnej dłoni powstaje ostrze; atak nim wymaga akcji. Puszczone znika, a akcja dodatkowa je przywraca. Daje jasne światło na 10 stóp i słabe na drugie tyle.</translation>
    </message>
    <message>
        <source>A celestial, elemental, fey or fiend in range throughout the casting must serve; a hostile one twists orders. Its summoning spell lasts as long. Slot 6: 10 days; 7: 30; 8: 180; 9: 366. Consumes 1000 gp of components.</source>
        <translation>Niebianin, żywiołak, fey lub czart w zasięgu przez całe rzucanie musi służyć; wrogi przekręca rozkazy. Jego przywołanie trwa równie długo. Komórka 6: 10 dni; 7: 30; 8: 180; 9: 366. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>A circumstance penalty of 2 to AC. Before the Remaster it was called flat-footed.</source>
        <translation>Kara sytuacyjna 2 do KP. Przed Remasterem nazywał się nieprzygotowany.</translation>
    </message>
    <message>
        <source>A cloud of radius 300 ft.; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 4d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks.</source>
        <translation>Chmura o promieniu 300 stóp; rzut następuje przy powstaniu. W turach czarującego pod nią: runda 2, 4d6 od kwasu; 3, sześć różnych celów po 10d6 od błyskawic (rzut na Zręczność: połowa); 4, 2d6 obuchowych; 5-10, 1d6 od zimna, trudny teren, silne przesłonięcie, silny wiatr, brak ataków bronią dystansową.</translation>
    </message>
    <message>
        <source>A cloud of radius 360 ft., reaching 5000 ft. down; the save is made as it forms. On the caster&apos;s turns beneath it: round 2, 1d6 acid; 3, six different targets take 10d6 lightning (Dexterity save for half); 4, 2d6 bludgeoning; 5-10, 1d6 cold, difficult terrain, heavy obscurement, strong wind, no ranged weapon attacks, and concentration is severely tested.</source>
        <translation>Chmura o promieniu 360 stóp, sięgająca 5000 stóp w dół; rzut następuje przy powstaniu. W turach czarującego pod nią: runda 2, 1d6 od kwasu; 3, sześć różnych celów po 10d6 od błyskawic (rzut na Zręczność: połowa); 4, 2d6 obuchowych; 5-10, 1d6 od zimna, trudny teren, silne przesłonięcie, silny wiatr, brak ataków bronią dystansową i poważne zakłócenie koncentracji.</translation>
    </message>
    <message>
        <source>A corpse with a mouth answers 5 questions tersely from what it knew alive; it may lie to foes. Fails on undead, or if used on it within 10 days.</source>
        <translation>Zwłoki z ustami zwięźle odpowiadają na 5 pytań wedle wiedzy za życia; wrogom mogą kłamać. Zawodzi na nieumarłych i przy powtórce w ciągu 10 dni.</translation>
    </message>
    <message>
        <source>A creature or bright light within 30 ft. sets it screaming, heard for 300 ft., until 1d4 of its turns after the cause leaves.</source>
        <translation>Stworzenie lub jasne światło do 30 stóp wywołuje wrzask słyszalny na 300 stóp, trwający jeszcze 1d4 jego tur po ustaniu przyczyny.</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon and unarmed damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Widoczna istota lub wolny przedmiot zmienia się o jeden rozmiar; niechętna istota opiera się rzutem na Kondycję. Większa: ułatwienie w testach i rzutach na Siłę, +1d4 obrażeń bronią i bez broni. Mniejsza: utrudnienie w nich, -1d4 obrażeń (co najmniej 1).</translation>
    </message>
    <message>
        <source>A creature or unattended object in sight changes by one size; an unwilling creature resists with a Constitution save. Larger: advantage on Strength checks and saves, +1d4 weapon damage. Smaller: disadvantage on them, -1d4 damage (at least 1).</source>
        <translation>Widoczna istota lub wolny przedmiot zmienia się o jeden rozmiar; niechętna istota opiera się rzutem na Kondycję. Większa: ułatwienie w testach i rzutach na Siłę, +1d4 obrażeń bronią. Mniejsza: utrudnienie w nich, -1d4 obrażeń (co najmniej 1).</translation>
    </message>
    <message>
        <source>A creature saves at the casting and on ending its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Istota rzuca przy rzuceniu czaru i gdy kończy turę w linii; porażka odpycha ją o 15 stóp. Ruch ku czarującemu kosztuje podwójnie. Rozwiewa gaz i gasi otwarte płomienie (osłonięte na 50%). Akcja dodatkowa obraca linię.</translation>
    </message>
    <message>
        <source>A creature saves on starting its turn in the line; failure pushes it 15 feet away. Moving toward the caster costs double. It clears gas and blows out open flames (sheltered ones 50%). A bonus action turns the line.</source>
        <translation>Istota rzuca, gdy zaczyna turę w linii; porażka odpycha ją o 15 stóp. Ruch ku czarującemu kosztuje podwójnie. Rozwiewa gaz i gasi otwarte płomienie (osłonięte na 50%). Akcja dodatkowa obraca linię.</translation>
    </message>
    <message>
        <source>A critical hit triples the damage dice rather than doubling them.</source>
        <translation>Trafienie krytyczne potraja kości obrażeń, zamiast je podwajać.</translation>
    </message>
    <message>
        <source>A deity truthfully answers 3 yes-or-no questions, as far as it knows. Each repeat before a long rest adds a 25% chance of no answer.</source>
        <translation>Bóstwo w miarę swej wiedzy odpowiada prawdziwie tak lub nie na 3 pytania. Każde powtórzenie przed długim odpoczynkiem dodaje 25% szans na brak odpowiedzi.</translation>
    </message>
    <message>
        <source>A disk 3 feet wide floats 3 feet up and bears 500 pounds. It follows to stay within 20 feet, but not over a rise or drop of 10 feet. Ends if overloaded or left over 100 feet behind.</source>
        <translation>Dysk o średnicy 3 stóp unosi się 3 stopy nad ziemią i dźwiga 500 funtów. Trzyma się do 20 stóp od czarującego, ale nie pokona różnicy wysokości 10 stóp. Znika przeciążony lub dalej niż 100 stóp.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away.</source>
        <translation>Porażka odpycha cel na odległość do 30 stóp.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 30 feet away. A successful save avoids all but the damage.</source>
        <translation>Porażka odpycha cel na odległość do 30 stóp. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 40 feet away.</source>
        <translation>Porażka odpycha cel na odległość do 40 stóp.</translation>
    </message>
    <message>
        <source>A failed save pushes the target up to 60 feet away.</source>
        <translation>Porażka odpycha cel na odległość do 60 stóp.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails unless all in the area fit. Only what was inside at casting can cross; spells up to level 3 cannot. Ends if the caster leaves or recasts.</source>
        <translation>Nieruchomy schron przed pogodą, nieprzejrzysty z zewnątrz; zawodzi, gdy nie mieści wszystkich w obszarze. Przechodzi tylko to, co było w środku przy rzucaniu; czary do 3. poziomu nie. Kończy go wyjście czarującego lub ponowne rzucenie.</translation>
    </message>
    <message>
        <source>A fixed, weatherproof shelter, opaque from outside; it fails with more than 9 others or anyone above Medium. Only what was inside at casting can cross; magic cannot. Ends if the caster leaves.</source>
        <translation>Nieruchomy schron przed pogodą, nieprzejrzysty z zewnątrz; zawodzi przy ponad 9 innych lub kimś większym niż średni. Przechodzi tylko to, co było w środku przy rzucaniu; magia nie. Kończy go wyjście czarującego.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 10 ft., dim for 10 more. Hurling it is an action, or part of the casting, and ends the spell. Recasting ends it.</source>
        <translation>Płomień w dłoni. Jasne światło na 10 stóp, słabe na kolejne 10. Ciśnięcie to akcja lub część rzucania i kończy czar. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>A flame in the hand. Bright light for 20 ft., dim for 20 more. Hurling it is an action and can be repeated. Recasting ends it.</source>
        <translation>Płomień w dłoni. Jasne światło na 20 stóp, słabe na kolejne 20. Ciśnięcie to akcja, którą można powtarzać. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>A flask of holy water cures it.</source>
        <translation>Leczy to flakon wody święconej.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 20 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Latający miecz atakuje, gdy się pojawi. Akcją dodatkową przesuwa się o 20 stóp i atakuje ponownie. Wymaga komponentu wartego 250 sz.</translation>
    </message>
    <message>
        <source>A floating sword attacks as it appears. A bonus action moves it 30 feet and attacks again. Needs a component worth 250 gp.</source>
        <translation>Latający miecz atakuje, gdy się pojawi. Akcją dodatkową przesuwa się o 30 stóp i atakuje ponownie. Wymaga komponentu wartego 250 sz.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again.</source>
        <translation>Unosząca się broń przy rzuceniu atakuje ze swojego miejsca. Potem akcja dodatkowa przesuwa ją o 20 stóp i ponawia atak.</translation>
    </message>
    <message>
        <source>A floating weapon attacks from its own space when cast. Later, a bonus action moves it 20 ft. and attacks again. Recasting ends it.</source>
        <translation>Unosząca się broń przy rzuceniu atakuje ze swojego miejsca. Potem akcja dodatkowa przesuwa ją o 20 stóp i ponawia atak. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Investigation against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead, and reaches around corners. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Glif do 10 stóp na powierzchni lub w pojemniku odpala raz przy wybranym warunku; przeniesienie o ponad 10 stóp go niszczy. Wykrywa go Śledztwo przeciw ST czaru. Wybuch może być też od kwasu, zimna, błyskawic lub grzmotu i sięga za rogi. Może zamiast tego przechować czar na jeden cel lub obszar do poziomu komórki, wymierzony w intruza i trwający w pełni bez koncentracji. Zużywa komponenty warte 200 sz.</translation>
    </message>
    <message>
        <source>A glyph up to 10 feet wide on a surface or in a container fires once on a chosen trigger; moving it over 10 feet breaks it. Spotting it takes Perception against the spell&apos;s DC. The blast may be acid, cold, lightning or thunder instead. Or it holds a one-target or area spell up to the slot&apos;s level, aimed at the intruder and lasting in full without concentration. Uses up components worth 200 gp.</source>
        <translation>Glif do 10 stóp na powierzchni lub w pojemniku odpala raz przy wybranym warunku; przeniesienie o ponad 10 stóp go niszczy. Wykrywa go Percepcja przeciw ST czaru. Wybuch może być też od kwasu, zimna, błyskawic lub grzmotu. Może zamiast tego przechować czar na jeden cel lub obszar do poziomu komórki, wymierzony w intruza i trwający w pełni bez koncentracji. Zużywa komponenty warte 200 sz.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of a random answer. Uses up components worth 25 gp.</source>
        <translation>Bóg odpowiada na jedno pytanie o najbliższe 7 dni, prawdziwie, choć może zagadkowo. Każde powtórzenie przed długim odpoczynkiem dodaje 25% szans na losową odpowiedź. Zużywa komponenty warte 25 sz.</translation>
    </message>
    <message>
        <source>A god answers one question about the coming 7 days, truly but maybe cryptically. Each repeat before a long rest adds a 25% chance of no answer. Uses up components worth 25 gp.</source>
        <translation>Bóg odpowiada na jedno pytanie o najbliższe 7 dni, prawdziwie, choć może zagadkowo. Każde powtórzenie przed długim odpoczynkiem dodaje 25% szans na brak odpowiedzi. Zużywa komponenty warte 25 sz.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 4 it lasts until dispelled, without concentration.</source>
        <translation>Niegroźny obraz z dźwiękiem, zapachem i ciepłem; akcja go przesuwa. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również. Od komórki 4. poziomu trwa do rozproszenia, bez koncentracji.</translation>
    </message>
    <message>
        <source>A harmless image with sound, smell and warmth; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. From slot level 6 it lasts until dispelled, without concentration.</source>
        <translation>Niegroźny obraz z dźwiękiem, zapachem i ciepłem; akcja go przesuwa. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również. Od komórki 6. poziomu trwa do rozproszenia, bez koncentracji.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 (1d10 at level 5, 1d12 at 11, 2d6 at 17), as force if wished. Ends if let go or recast.</source>
        <translation>Trzymana pałka lub kostur może używać cechy czarowania do ataku i obrażeń i zadaje 1d8 (1d10 na poziomie 5, 1d12 na 11, 2d6 na 17), wedle woli od mocy. Kończy się po puszczeniu lub ponownym rzuceniu.</translation>
    </message>
    <message>
        <source>A held club or quarterstaff may use the casting ability to hit and damage, and deals 1d8 as a magic weapon. Ends if let go or recast.</source>
        <translation>Trzymana pałka lub kostur może używać cechy czarowania do ataku i obrażeń i zadaje 1d8 jako broń magiczna. Kończy się po puszczeniu lub ponownym rzuceniu.</translation>
    </message>
    <message>
        <source>A hidden glyph (Investigation against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. The damage is Death; the other choices last 1 minute. Discord (Constitution): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, drops what it holds, flees 30 ft. a turn. Hopelessness (Charisma): cannot attack or harm. Insanity (Intelligence): no actions or language, erratic moves. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Ukryty glif (Śledztwo przeciw ST czaru) z ustalonym wyzwalaczem; przesunięcie o ponad 10 stóp go niszczy. Wyzwolony działa 10 minut. Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Obrażenia to Śmierć; inne opcje trwają 1 minutę. Niezgoda (Kondycja): brak porozumienia, utrudnienie w atakach i testach. Strach (Mądrość): Przerażony, upuszcza, co trzyma, ucieka 30 stóp na turę. Beznadzieja (Charyzma): nie atakuje i nie szkodzi. Obłęd (Inteligencja): bez akcji i mowy, chaotyczny ruch. Ból (Kondycja): Obezwładniony. Ogłuszenie (Mądrość): Ogłuszony. Sen (Mądrość): Nieprzytomny 10 minut, do zranienia lub obudzenia. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>A hidden glyph (Perception against the spell&apos;s DC) with a set trigger; moving it over 10 ft. breaks it. Once set off it works for 10 minutes. Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. The damage is Death; the other choices last 1 minute. Discord (Wisdom): cannot communicate, disadvantage on attacks and checks. Fear (Wisdom): Frightened, flees 30 ft. a turn. Pain (Constitution): Incapacitated. Stunning (Wisdom): Stunned. Sleep (Wisdom): Unconscious for 10 minutes, until hurt or woken. Consumes 1000 gp of components.</source>
        <translation>Ukryty glif (Percepcja przeciw ST czaru) z ustalonym wyzwalaczem; przesunięcie o ponad 10 stóp go niszczy. Wyzwolony działa 10 minut. Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Najwyżej raz na turę. Obrażenia to Śmierć; inne opcje trwają 1 minutę. Niezgoda (Mądrość): brak porozumienia, utrudnienie w atakach i testach. Strach (Mądrość): Przerażony, ucieka 30 stóp na turę. Ból (Kondycja): Obezwładniony. Ogłuszenie (Mądrość): Ogłuszony. Sen (Mądrość): Nieprzytomny 10 minut, do zranienia lub obudzenia. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>A hit denies opportunity attacks.</source>
        <translation>Trafienie odbiera ataki okazyjne.</translation>
    </message>
    <message>
        <source>A hit denies reactions. Advantage against metal armour.</source>
        <translation>Trafienie odbiera reakcje. Ułatwienie przeciw metalowej zbroi.</translation>
    </message>
    <message>
        <source>A hit infects. The target makes Constitution saves as its turns end: 3 successes cure, 3 failures fix the disease for 7 days. Choose an ability; its checks and saves have disadvantage (Charisma: checks only). Also, Wisdom: blinded. Strength or Dexterity: its attacks too. Charisma: vulnerable to all damage. Intelligence: as Confusion in combat. Constitution: any damage stuns it until its next turn ends.</source>
        <translation>Trafienie zaraża. Cel rzuca na Kondycję na koniec swoich tur: 3 sukcesy leczą, 3 porażki utrwalają chorobę na 7 dni. Wybierz cechę; jej testy i rzuty obronne mają utrudnienie (Charyzma: tylko testy). Ponadto Mądrość: oślepiony. Siła lub Zręczność: także ataki nią. Charyzma: podatny na wszystkie obrażenia. Inteligencja: w walce jak Zamęt. Kondycja: każde obrażenia ogłuszają do końca jego następnej tury.</translation>
    </message>
    <message>
        <source>A hit lowers speed by 10 ft.</source>
        <translation>Trafienie zmniejsza szybkość o 10 stóp.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. Roll 1d10, again on 1: from 2 to 10 the results are dragonborn, dwarf, elf, gnome, goliath, halfling, human, orc, tiefling. Consumes 1000 gp of components.</source>
        <translation>Humanoid zmarły do 10 dni temu dostaje nowe ciało i jego cechy; wystarczy szczątek. Rzuć 1d10, przy 1 ponownie: od 2 do 10 kolejno drakon, krasnolud, elf, gnom, goliat, niziołek, człowiek, ork, diabelstwo. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>A humanoid dead at most 10 days gets a new body and its traits; a fragment suffices. The soul must be free and willing. 1d100: 1-4 dragonborn, 5-13 hill dwarf, 14-21 mountain dwarf, 22-25 dark elf, 26-34 high elf, 35-42 wood elf, 43-46 forest gnome, 47-52 rock gnome, 53-56 half-elf, 57 to 60 half-orc, 61-68 lightfoot halfling, 69-76 stout halfling, 77-96 human, 97-100 tiefling. Consumes 1000 gp of components.</source>
        <translation>Humanoid zmarły do 10 dni temu dostaje nowe ciało i jego cechy; wystarczy szczątek. Dusza musi być wolna i chętna. 1d100: 1-4 drakon, 5-13 krasnolud wzgórzowy, 14-21 krasnolud górski, 22-25 mroczny elf, 26-34 elf wysoki, 35-42 elf leśny, 43-46 gnom leśny, 47-52 gnom skalny, 53-56 półelf, 57-60 półork, 61-68 niziołek lekkostopy, 69-76 niziołek krzepki, 77-96 człowiek, 97-100 diabelstwo. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>A humanoid so killed becomes its zombie in 24 hours, unless revived or destroyed first. It commands twelve at most.</source>
        <translation>Tak zabity humanoid po 24 godzinach staje się jego zombi, o ile wcześniej nie zostanie wskrzeszony lub zniszczony. Włada najwyżej dwunastoma.</translation>
    </message>
    <message>
        <source>A humanoid violently killed within the last minute rises, on or beside the body, as a specter serving it. It commands 7 at most.</source>
        <translation>Humanoid gwałtownie zabity w ostatniej minucie powstaje przy ciele jako służące mu widmo. Włada najwyżej 7.</translation>
    </message>
    <message>
        <source>A humanoid within 10 feet, dead 1 minute at most, rises as its specter. It commands seven at most.</source>
        <translation>Humanoid w zasięgu 10 stóp, martwy najwyżej 1 minutę, powstaje jako jego widmo. Włada najwyżej siedmioma.</translation>
    </message>
    <message>
        <source>A known cosmic power sends a celestial, elemental or fiend, free to bargain: about 100 gp a minute, 1000 an hour or 10000 a day (10 days at most); half for safe or congenial work. With no deal, or when done, it goes home.</source>
        <translation>Znana kosmiczna potęga zsyła niebianina, żywiołaka lub czarta, który się targuje: około 100 sz za minutę, 1000 za godzinę, 10000 za dzień (do 10 dni); połowa za bezpieczne lub miłe mu zadanie. Bez umowy lub po wszystkim odchodzi.</translation>
    </message>
    <message>
        <source>A leap of up to 30 feet costs it 10 feet of movement.</source>
        <translation>Skok do 30 stóp kosztuje je 10 stóp ruchu.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire.</source>
        <translation>Leżący luzem łatwopalny przedmiot zapala się.</translation>
    </message>
    <message>
        <source>A loose flammable object catches fire. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Leżący luzem łatwopalny przedmiot zapala się. Płonięcie trwa do ugaszenia; wystarczy w ramach akcji paść na ziemię.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 3, +3 from level 6. Recasting ends it.</source>
        <translation>Zwykła broń staje się magiczna: +1 do ataku i obrażeń, +2 od komórki 3. poziomu, +3 od 6. poziomu. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>A mundane weapon turns magical: +1 to hit and damage, +2 from slot level 4, +3 from level 6.</source>
        <translation>Zwykła broń staje się magiczna: +1 do ataku i obrażeń, +2 od komórki 4. poziomu, +3 od 6. poziomu.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Niemagiczna metalowa broń po trafieniu go dostaje trwałe, kumulujące się -1 do obrażeń i niszczeje przy -5; taka amunicja zostaje zniszczona.</translation>
    </message>
    <message>
        <source>A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed. It eats through 2 inches of such metal in 1 round.</source>
        <translation>Niemagiczna metalowa broń po trafieniu go dostaje trwałe, kumulujące się -1 do obrażeń i niszczeje przy -5; taka amunicja zostaje zniszczona. Przeżera 2 cale takiego metalu w 1 rundę.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of stone, 1 inch of metal or 3 ft. of wood.</source>
        <translation>Prywatny szept do jednej istoty, która może odpowiedzieć. Do znanego celu przenika przeszkody, ale nie magiczną ciszę, ołów ani 1 stopę kamienia, 1 cal metalu czy 3 stopy drewna.</translation>
    </message>
    <message>
        <source>A private whisper to one creature, which may answer. Reaches a familiar target through barriers, but not magical silence, lead or 1 ft. of wood, stone or metal.</source>
        <translation>Prywatny szept do jednej istoty, która może odpowiedzieć. Do znanego celu przenika przeszkody, ale nie magiczną ciszę, ołów ani 1 stopę drewna, kamienia czy metalu.</translation>
    </message>
    <message>
        <source>A rope of up to 60 ft. rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Lina do 60 stóp wznosi się do niewidzialnej kryjówki dla 8 najwyżej średnich istot; można ją wciągnąć. Widać na zewnątrz; ataki i czary nie przenikają. Na koniec wszystko wypada.</translation>
    </message>
    <message>
        <source>A rope rises to an invisible refuge for 8 creatures up to Medium, and can be pulled in. They see out; no attack or spell crosses. All fall out at the end.</source>
        <translation>Lina wznosi się do niewidzialnej kryjówki dla 8 najwyżej średnich istot; można ją wciągnąć. Widać na zewnątrz; ataki i czary nie przenikają. Na koniec wszystko wypada.</translation>
    </message>
    <message>
        <source>A run-up of 10 feet lets it leap 25 feet.</source>
        <translation>Z rozbiegu 10 stóp skacze na 25 stóp.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 10 miles an hour, 13 if hurried. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Osiodłany koń o szybkości 100 stóp pokonuje 10 mil na godzinę, w pośpiechu 13. Obrażenia kończą czar; zanika przez 1 minutę.</translation>
    </message>
    <message>
        <source>A saddled riding horse with speed 100 ft. covers 13 miles an hour. Any damage ends the spell; it fades over 1 minute.</source>
        <translation>Osiodłany koń o szybkości 100 stóp pokonuje 13 mil na godzinę. Obrażenia kończą czar; zanika przez 1 minutę.</translation>
    </message>
    <message>
        <source>A save total of 5 or less also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Wynik rzutu 5 lub mniej pozbawia też cel przytomności na czas zatrucia. Śpiącego budzą obrażenia lub akcja innego stworzenia.</translation>
    </message>
    <message>
        <source>A set sight or sound within 30 ft. starts a scene of up to 5 minutes; it resets after 10 minutes. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 25 gp.</source>
        <translation>Ustalony widok lub dźwięk do 30 stóp uruchamia scenę do 5 minut; odnawia się po 10 minutach. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również. Wymaga komponentów za 25 sz.</translation>
    </message>
    <message>
        <source>A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both. Both of its breaths share one use and one recharge.</source>
        <translation>Spowolniony cel ma połowę szybkości, nie ma reakcji, wykonuje najwyżej jeden atak na turę i ma albo akcję, albo akcję dodatkową. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>A status penalty of 1 to AC and saves, until a night’s rest.</source>
        <translation>Kara stanu 1 do KP i rzutów obronnych, aż do nocnego odpoczynku.</translation>
    </message>
    <message>
        <source>A target dropped to 0 by this is stable, but Poisoned and Paralyzed for 1 hour.</source>
        <translation>Cel sprowadzony tak do 0 jest stabilny, ale zatruty i sparaliżowany na 1 godzinę.</translation>
    </message>
    <message>
        <source>A target that is Huge or smaller is pulled up to 25 feet closer.</source>
        <translation>Cel najwyżej wielki zostaje przyciągnięty na odległość do 25 stóp.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pulled up to 15 feet closer.</source>
        <translation>Cel najwyżej duży zostaje przyciągnięty na odległość do 15 stóp.</translation>
    </message>
    <message>
        <source>A target that is Large or smaller is pushed up to 10 feet away.</source>
        <translation>Cel najwyżej duży zostaje odepchnięty na odległość do 10 stóp.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pulled up to 5 feet closer.</source>
        <translation>Cel najwyżej średni zostaje przyciągnięty na odległość do 5 stóp.</translation>
    </message>
    <message>
        <source>A target that is Medium or smaller is pushed up to 10 feet away.</source>
        <translation>Cel najwyżej średni zostaje odepchnięty na odległość do 10 stóp.</translation>
    </message>
    <message>
        <source>A target this drops to 0 dies and is absorbed; only gear remains.</source>
        <translation>Cel sprowadzony tak do 0 ginie i zostaje wchłonięty; zostaje tylko ekwipunek.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss.</source>
        <translation>Rzucona broń od razu wraca, czy trafi, czy nie.</translation>
    </message>
    <message>
        <source>A thrown weapon comes straight back, hit or miss. It may hover within 5 feet instead.</source>
        <translation>Rzucona broń od razu wraca, czy trafi, czy nie. Może zamiast tego unosić się w zasięgu 5 stóp.</translation>
    </message>
    <message>
        <source>A vial of holy water also cures a victim.</source>
        <translation>Ofiarę leczy też fiolka wody święconej.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn.</source>
        <translation>Ściana wysoka na 20 stóp i gruba na 5: prosta do 100 stóp lub pierścień o średnicy do 60. Daje osłonę w trzech czwartych. Obszar jest trudnym terenem. Istota rzuca przy rzuceniu czaru, przy wejściu i gdy kończy tam turę. Istota rzuca najwyżej raz na turę.</translation>
    </message>
    <message>
        <source>A wall 20 feet high and 5 thick: a line up to 100 feet or a ring up to 60 across. It gives three-quarters cover. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there.</source>
        <translation>Ściana wysoka na 20 stóp i gruba na 5: prosta do 100 stóp lub pierścień o średnicy do 60. Daje osłonę w trzech czwartych. Obszar jest trudnym terenem. Istota rzuca, gdy pierwszy raz w turze tam wejdzie lub zacznie turę.</translation>
    </message>
    <message>
        <source>A wave up to 300 ft. long and high, 50 thick. The save is made as the wall appears. As each later turn of the caster starts it carries all in it 50 ft. away; those up to Huge that it holds or meets make a Strength save or take 5d10, once a round. It then loses 50 ft. of height and 1d10 of damage. Swimming takes Athletics against the spell&apos;s DC; whoever exits falls.</source>
        <translation>Fala do 300 stóp długości i wysokości, 50 grubości. Rzut obronny następuje przy powstaniu ściany. Na początku każdej kolejnej tury czarującego niesie wszystko o 50 stóp dalej; najwyżej wielkie istoty w niej lub na drodze rzucają na Siłę albo otrzymują 5d10, raz na rundę. Potem traci 50 stóp wysokości i 1d10 obrażeń. Pływanie wymaga Atletyki przeciw ST czaru; kto wypłynie, spada.</translation>
    </message>
    <message>
        <source>A weakened target has disadvantage on attacks, checks and saves that use Strength. Both of its breaths share one use and one recharge.</source>
        <translation>Osłabiony cel ma utrudnienie w atakach, testach i rzutach obronnych opartych na Sile. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if an ally who can act is within 5 ft. of the target.</source>
        <translation>Trafienie bronią zadaje o 2d6 więcej, gdy do 5 stóp od celu jest zdolny do działania sojusznik.</translation>
    </message>
    <message>
        <source>A weapon hit deals 2d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Trafienie bronią zadaje o 2d6 więcej, jeśli miało ułatwienie albo nie miało utrudnienia, a do 5 stóp od celu jest zdolny do działania sojusznik.</translation>
    </message>
    <message>
        <source>A weapon hit deals 4d6 more if it had advantage, or if it had no disadvantage and an ally who can act is within 5 ft. of the target.</source>
        <translation>Trafienie bronią zadaje o 4d6 więcej, jeśli miało ułatwienie albo nie miało utrudnienia, a do 5 stóp od celu jest zdolny do działania sojusznik.</translation>
    </message>
    <message>
        <source>AC -2, and no Dexterity bonus to it. Half of its attacks miss.</source>
        <translation>KP -2 i bez premii ze Zręczności. Połowa jego ataków chybia.</translation>
    </message>
    <message>
        <source>Abduct</source>
        <translation>Porwanie</translation>
    </message>
    <message>
        <source>Aberrant Ground</source>
        <translation>Wynaturzony grunt</translation>
    </message>
    <message>
        <source>Aboleth</source>
        <translation>Abolet</translation>
    </message>
    <message>
        <source>Abyssal</source>
        <translation>otchłanny</translation>
    </message>
    <message>
        <source>Abyssal Glaive</source>
        <translation>Glewia z Otchłani</translation>
    </message>
    <message>
        <source>Abyssal, Aquan</source>
        <translation>otchłanny, akwan</translation>
    </message>
    <message>
        <source>Abyssal, Common</source>
        <translation>otchłanny, wspólny</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, Primordial</source>
        <translation>otchłanny, wspólny, piekielny, pierwotny</translation>
    </message>
    <message>
        <source>Abyssal, Common, Infernal, telepathy 60 ft.</source>
        <translation>otchłanny, wspólny, piekielny, telepatia 60 stóp</translation>
    </message>
    <message>
        <source>Abyssal, Primordial (Aquan)</source>
        <translation>otchłanny, pierwotny (wodny)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 120 ft.</source>
        <translation>otchłanny, telepatia 120 stóp</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (listener must know: Abyssal)</source>
        <translation>otchłanny, telepatia 60 stóp (odbiorca musi znać język: otchłanny)</translation>
    </message>
    <message>
        <source>Abyssal, telepathy 60 ft. (only with those who know Abyssal)</source>
        <translation>otchłanny, telepatia 60 stóp (tylko ze znającymi otchłanny)</translation>
    </message>
    <message>
        <source>Acid Absorption</source>
        <translation>Wchłanianie kwasu</translation>
    </message>
    <message>
        <source>Acid Arrow</source>
        <translation>Kwasowa strzała</translation>
    </message>
    <message>
        <source>Acid Breath</source>
        <translation>Zionięcie kwasem</translation>
    </message>
    <message>
        <source>Acid Splash</source>
        <translation>Kwasowy rozprysk</translation>
    </message>
    <message>
        <source>Acid Spray</source>
        <translation>Strumień kwasu</translation>
    </message>
    <message>
        <source>Acid heals it by as much as it would have hurt.</source>
        <translation>Kwas leczy go o tyle, ile zadałby obrażeń.</translation>
    </message>
    <message>
        <source>Acolyte</source>
        <translation>Akolita</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Akrobatyka</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain that douses open flames. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Dodaje lub usuwa 10 galonów w otwartym naczyniu; albo w sześcianie 30 stóp sprowadza deszcz gaszący otwarty ogień lub usuwa mgłę. Każdy wyższy poziom komórki dodaje 10 galonów lub 5 stóp.</translation>
    </message>
    <message>
        <source>Adds or removes 10 gallons in an open vessel; or, over a 30-foot cube, clears fog or makes rain. Each higher slot level adds 10 gallons or 5 feet.</source>
        <translation>Dodaje lub usuwa 10 galonów w otwartym naczyniu; albo w sześcianie 30 stóp sprowadza deszcz lub usuwa mgłę. Każdy wyższy poziom komórki dodaje 10 galonów lub 5 stóp.</translation>
    </message>
    <message>
        <source>Adhesive</source>
        <translation>Lepkość</translation>
    </message>
    <message>
        <source>Adult Black Dragon</source>
        <translation>Dorosły czarny smok</translation>
    </message>
    <message>
        <source>Adult Blue Dragon</source>
        <translation>Dorosły niebieski smok</translation>
    </message>
    <message>
        <source>Adult Brass Dragon</source>
        <translation>Dorosły mosiężny smok</translation>
    </message>
    <message>
        <source>Adult Bronze Dragon</source>
        <translation>Dorosły spiżowy smok</translation>
    </message>
    <message>
        <source>Adult Copper Dragon</source>
        <translation>Dorosły miedziany smok</translation>
    </message>
    <message>
        <source>Adult Gold Dragon</source>
        <translation>Dorosły złoty smok</translation>
    </message>
    <message>
        <source>Adult Green Dragon</source>
        <translation>Dorosły zielony smok</translation>
    </message>
    <message>
        <source>Adult Red Dragon</source>
        <translation>Dorosły czerwony smok</translation>
    </message>
    <message>
        <source>Adult Silver Dragon</source>
        <translation>Dorosły srebrny smok</translation>
    </message>
    <message>
        <source>Adult White Dragon</source>
        <translation>Dorosły biały smok</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft.</source>
        <translation>Działa na każdego, kto go dotknie lub trafi wręcz z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. It also burns everyone in the area as its turn starts. Unattended flammable objects catch fire.</source>
        <translation>Działa na każdego, kto go dotknie lub trafi wręcz z odległości do 5 stóp. Na początku swojej tury parzy też wszystkich w obszarze. Łatwopalne przedmioty, których nikt nie niesie, zapalają się.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. So does its first entry into a creature&apos;s space each turn, which also sets that creature alight: 1d10 fire as its turns start, until doused with an action. It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Działa na każdego, kto go dotknie lub trafi wręcz z odległości do 5 stóp. Tak samo działa pierwsze w turze wejście w przestrzeń stworzenia, które ponadto staje w ogniu: 1d10 od ognia na początku jego tur, aż ktoś ugasi je akcją. Może wejść w przestrzeń wroga i tam zostać. Bez kary przechodzi przez szczeliny szerokie na 1 cal.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Wood corrodes as metal does; it eats through 2 inches of either, if nonmagical, in 1 round. A nonmagical metal weapon that hits it then gets a lasting, stacking -1 to damage and breaks at -5; such ammunition is destroyed.</source>
        <translation>Działa na każdego, kto go dotknie lub trafi wręcz z odległości do 5 stóp. Drewno niszczy jak metal; 2 cale niemagicznego drewna lub metalu przeżera w 1 rundę. Niemagiczna metalowa broń po trafieniu go dostaje trwałe, kumulujące się -1 do obrażeń i niszczeje przy -5; taka amunicja zostaje zniszczona.</translation>
    </message>
    <message>
        <source>Affects anyone who touches it or lands a melee hit on it from within 5 ft. Works only underwater. The disease lasts 1d4 hours, in which the victim cannot breathe air.</source>
        <translation>Działa na każdego, kto go dotknie lub trafi wręcz z odległości do 5 stóp. Tylko pod wodą. Choroba trwa 1d4 godzin i ofiara nie może wtedy oddychać powietrzem.</translation>
    </message>
    <message>
        <source>Affects chosen creatures inside at the casting; they glow dimly for 5 feet. A fiend or undead hitting one in melee makes a Constitution save or is blinded for the rest of the spell. Needs a component worth 1000 gp.</source>
        <translation>Działa na wybrane istoty obecne w środku przy rzuceniu; świecą słabo na 5 stóp. Czart lub nieumarły, który trafi którąś wręcz, bez udanego rzutu na Kondycję ślepnie do końca czaru. Wymaga komponentu wartego 1000 sz.</translation>
    </message>
    <message>
        <source>Affects enemies who start a turn in the area, unless it is Incapacitated. A target that saves is immune to this for 24 hours.</source>
        <translation>Działa na wrogów zaczynających turę w obszarze, chyba że jest obezwładniony. Udany rzut obronny daje niewrażliwość na to na 24 godziny.</translation>
    </message>
    <message>
        <source>Affects every creature in the cone.</source>
        <translation>Działa na każdą istotę w stożku.</translation>
    </message>
    <message>
        <source>Affects every creature in the sphere.</source>
        <translation>Działa na każdą istotę w sferze.</translation>
    </message>
    <message>
        <source>Affects everyone in its space. Failing also flings a target up to 20 ft. in a random direction; hitting an object deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 13 Dex save.</source>
        <translation>Działa na wszystkich w jego przestrzeni. Porażka odrzuca też cel do 20 stóp w losową stronę; uderzenie w przedmiot zadaje 1d6 obuchowych za 10 stóp lotu. Trafione stworzenie otrzymuje tyle samo i pada, chyba że zda rzut na Zręczność ST 13.</translation>
    </message>
    <message>
        <source>Affects everyone in its space; those who pass are pushed out. It holds 1 Large creature or 2 smaller, who cannot breathe air and take 2d8+4 bludgeoning whenever its turn starts. From within 5 ft., an action and a DC 14 Str check pull one out. Restrained ends with the grapple.</source>
        <translation>Działa na wszystkich w jego przestrzeni; kto zda, zostaje wypchnięty. Trzyma 1 duże stworzenie lub 2 mniejsze; nie mogą oddychać powietrzem i na początku jego tury otrzymują 2d8+4 obuchowych. Z 5 stóp akcja i test Siły ST 14 pozwalają jedno wyciągnąć. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>Affects everyone it grapples.</source>
        <translation>Działa na wszystkich, których trzyma.</translation>
    </message>
    <message>
        <source>Affects humanoids and giants who hear it, while it can act and spends a bonus action each turn. Victims ignore other such songs and walk straight to within 5 ft. of it, heedless of opportunity attacks. They also save before entering harmful terrain and when hurt by anyone else. One save ends both conditions. A target that saves is immune to this for 24 hours.</source>
        <translation>Działa na słyszących go humanoidów i gigantów, póki może działać i co turę zużywa akcję dodatkową. Ofiary ignorują inne takie pieśni i idą prosto na 5 stóp od niego, nie bacząc na ataki okazyjne. Rzucają też przed wejściem na groźny teren i po obrażeniach z innego źródła. Jeden rzut kończy oba stany. Udany rzut obronny daje niewrażliwość na to na 24 godziny.</translation>
    </message>
    <message>
        <source>Affects humanoids who start a turn in the area seeing its true form. Unless caught off guard, one may look away instead, attacking it with disadvantage until its own next turn. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Działa na humanoidów, którzy zaczynają turę w obszarze, widząc jego prawdziwą postać. Kto nie jest zaskoczony, może odwrócić wzrok i do swojej następnej tury atakuje go z utrudnieniem. Póki jest w polu widzenia, powtórne rzuty mają utrudnienie. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>Affects itself only.</source>
        <translation>Działa tylko na niego.</translation>
    </message>
    <message>
        <source>Affects itself. Meanwhile its Dex saves have advantage and it may Slam as a bonus action.</source>
        <translation>Działa na niego. W tym czasie ma ułatwienie w rzutach na Zręczność i może użyć Uderzenia jako akcji dodatkowej.</translation>
    </message>
    <message>
        <source>Affects itself; ends if it is Incapacitated. Non-enemies it sees within 30 ft. who hear and understand it add 1d4 to attacks and saves. Such dice do not stack.</source>
        <translation>Działa na niego; kończy się, gdy jest obezwładniony. Widziani do 30 stóp niewrodzy, którzy go słyszą i rozumieją, dodają 1d4 do ataków i rzutów obronnych. Takie kości się nie sumują.</translation>
    </message>
    <message>
        <source>Affects only the caster.</source>
        <translation>Działa tylko na czarującego.</translation>
    </message>
    <message>
        <source>Affects only the caster. What is left of them goes when the spell ends.</source>
        <translation>Działa tylko na czarującego. Pozostałe tymczasowe PW znikają z końcem czaru.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. An action moves the dim beam 60 ft. A shape-shifted creature on a failure is held in true form while inside.</source>
        <translation>Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Także gdy nasunie się na istotę. Najwyżej raz na turę. Akcja przesuwa blady promień o 60 stóp. Przemieniona istota po porażce ma w środku prawdziwą postać.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Also when it moves onto a creature. At most once a turn. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Strong wind ends it.</source>
        <translation>Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Także gdy nasunie się na istotę. Najwyżej raz na turę. Obszar silnie przesłonięty. Na początku każdej tury czarującego oddala się od niego o 10 stóp. Rozwiewa ją silny wiatr.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. At most once a turn. Lightly obscured. Difficult terrain.</source>
        <translation>Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Najwyżej raz na turę. Obszar lekko przesłonięty. Trudny teren.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Heavily obscured. Drifts 10 ft. away from the caster as each of the caster&apos;s turns starts. Wind of 10 mph ends it.</source>
        <translation>Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Obszar silnie przesłonięty. Na początku każdej tury czarującego oddala się od niego o 10 stóp. Rozwiewa ją wiatr od 10 mil/h.</translation>
    </message>
    <message>
        <source>Affects those inside as it appears, and whoever first enters on a turn or ends a turn there. Lightly obscured. Difficult terrain.</source>
        <translation>Działa na obecnych przy powstaniu i na tego, kto pierwszy raz w turze wejdzie lub skończy tam turę. Obszar lekko przesłonięty. Trudny teren.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar aberrations. A target that saves is immune to this for 24 hours.</source>
        <translation>Działa na tych, którzy go słyszą, poza wynaturzeniami. Udany rzut obronny daje niewrażliwość na to na 24 godziny.</translation>
    </message>
    <message>
        <source>Affects those who hear it, bar demons.</source>
        <translation>Działa na tych, którzy go słyszą, poza demonami.</translation>
    </message>
    <message>
        <source>Affects whoever enters or ends a turn inside. Also when it moves onto a creature. At most once a turn. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Działa na tego, kto wejdzie lub skończy turę w środku. Także gdy nasunie się na istotę. Najwyżej raz na turę. Szybkość spada tam o połowę. Oszczędza wskazanych przy rzucaniu. U złego czarującego obrażenia są nekrotyczne.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. An action moves the dim beam 60 ft. A shapechanger saves with disadvantage and on a failure is held in true form while inside.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Akcja przesuwa blady promień o 60 stóp. Zmiennokształtny rzuca z utrudnieniem i po porażce ma w środku prawdziwą postać.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Athletics against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Ucieczka to akcja i test Atletyki przeciw ST czaru. Trudny teren. Obszar lekko przesłonięty. Niezaczepiona zapada się do następnej tury czarującego; na płasko ma 5 stóp głębokości. Ogień spala sześcian 5 stóp w 1 rundę: 2d4 od ognia dla zaczynających tam turę.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Escape takes an action and Strength against the spell&apos;s DC. Difficult terrain. Lightly obscured. Unanchored, it collapses by the caster&apos;s next turn; laid flat it is 5 ft. deep. Fire burns a 5 ft. cube in 1 round: 2d4 fire to anyone starting a turn there.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Ucieczka to akcja i test Siły przeciw ST czaru. Trudny teren. Obszar lekko przesłonięty. Niezaczepiona zapada się do następnej tury czarującego; na płasko ma 5 stóp głębokości. Ogień spala sześcian 5 stóp w 1 rundę: 2d4 od ognia dla zaczynających tam turę.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. A failure also breaks concentration.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Obszar silnie przesłonięty. Trudny teren. Otwarty ogień gaśnie. Porażka przerywa też koncentrację.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Heavily obscured. Difficult terrain. Open flames go out. Concentrating inside takes a Constitution save against the spell&apos;s DC.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Obszar silnie przesłonięty. Trudny teren. Otwarty ogień gaśnie. Koncentracja w środku wymaga rzutu na Kondycję przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. On a failure it cannot knowingly lie there, but is aware of that and may evade. The caster knows each result.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Przy porażce nie może tam świadomie kłamać, ale wie o tym i może kluczyć. Czarujący zna każdy wynik.</translation>
    </message>
    <message>
        <source>Affects whoever first enters on a turn or starts a turn inside. Speed is halved there. Creatures named at casting are spared. Necrotic if the caster is evil.</source>
        <translation>Działa na tego, kto pierwszy raz w turze wejdzie lub zacznie turę w środku. Szybkość spada tam o połowę. Oszczędza wskazanych przy rzucaniu. U złego czarującego obrażenia są nekrotyczne.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A failed save means speed 0. The area is difficult terrain.</source>
        <translation>Działa na każdego, kto zaczyna turę w obszarze. Porażka oznacza szybkość 0. Obszar to trudny teren.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. A target that saves is immune to this for 24 hours.</source>
        <translation>Działa na każdego, kto zaczyna turę w obszarze. Udany rzut obronny daje niewrażliwość na to na 24 godziny.</translation>
    </message>
    <message>
        <source>Affects whoever starts a turn in the area. It must see someone and be able to act; targets must hear it. A victim has no reactions and rolls 1d8 for its turn: 1-4 nothing; 5-6 only a full move in a random direction; 7-8 one melee attack on a random creature in reach, if any.</source>
        <translation>Działa na każdego, kto zaczyna turę w obszarze. Musi kogoś widzieć i móc działać; cele muszą go słyszeć. Ofiara nie ma reakcji i rzuca 1d8 na swoją turę: 1-4 nic; 5-6 tylko pełny ruch w losową stronę; 7-8 jeden atak wręcz na losowe stworzenie w zasięgu, o ile jest.</translation>
    </message>
    <message>
        <source>After a long rest it may become a succubus, with those figures. Its gear does not change.</source>
        <translation>Po długim odpoczynku może stać się sukkubem, z jego statystykami. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>After a long rest it may become an incubus, with those figures.</source>
        <translation>Po długim odpoczynku może stać się inkubem, z jego statystykami.</translation>
    </message>
    <message>
        <source>After a run-up of 10 ft. it leaps 25 ft.</source>
        <translation>Po rozbiegu 10 stóp skacze na 25 stóp.</translation>
    </message>
    <message>
        <source>After a straight run of 10 feet or more, a target that is Large or smaller falls Prone. That target takes 3d6 piercing damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 10 stóp powala cel najwyżej duży. Taki cel otrzymuje dodatkowo 3d6 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>After a straight run of 10+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save. Failing the save pushes a target 10 ft. away.</source>
        <translation>Po biegu 10+ stóp prosto na cel trafienie atakiem Uderzenie rogami w tej turze zadaje o 2d8 więcej. To trafienie wymusza rzut obronny. Nieudany rzut odpycha cel o 10 stóp.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 1d4.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp obrażenia wynoszą 1d4.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more the damage is 2d8+2.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp obrażenia wynoszą 2d8+2.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej wielki.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej wielki. Taki cel otrzymuje dodatkowo 2d4 obrażeń obuchowych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Huge or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej wielki. Taki cel otrzymuje dodatkowo 2d8 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej duży.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 1d6 bludgeoning damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej duży. Taki cel otrzymuje dodatkowo 1d6 obrażeń obuchowych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d4 bludgeoning damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej duży. Taki cel otrzymuje dodatkowo 2d4 obrażeń obuchowych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej duży. Taki cel otrzymuje dodatkowo 2d6 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Large or smaller falls Prone. That target takes 2d8 piercing damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej duży. Taki cel otrzymuje dodatkowo 2d8 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 1d6 piercing damage more.</source>
        <translation>Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej średni. Taki cel otrzymuje dodatkowo 1d6 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Pazur w tej turze wymusza rzut obronny. Jeśli cel jest powalony, akcja dodatkowa daje kolejny atak: Ugryzienie.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore deals 2d8 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Uderzenie rogami w tej turze zadaje o 2d8 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Uderzenie rogami w tej turze wymusza rzut obronny. Jeśli cel jest powalony, akcja dodatkowa daje kolejny atak: Kopyta.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Gore forces the save. If the target is Prone, a bonus action gives one more attack: Stomp.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Uderzenie rogami w tej turze wymusza rzut obronny. Jeśli cel jest powalony, akcja dodatkowa daje kolejny atak: Stratowanie.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Hooves forces the save. If the target is Prone, a bonus action gives one more attack: Hooves.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Kopyta w tej turze wymusza rzut obronny. Jeśli cel jest powalony, akcja dodatkowa daje kolejny atak: Kopyta.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Horn deals 2d8 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Róg w tej turze zadaje o 2d8 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 1d4 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Taranowanie w tej turze zadaje o 1d4 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d4 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Taranowanie w tej turze zadaje o 2d4 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Ram deals 2d6 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Taranowanie w tej turze zadaje o 2d6 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 1d6 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Kieł w tej turze zadaje o 1d6 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 20+ ft. at a target, a hit that turn with Tusk deals 2d6 more. That hit forces the save.</source>
        <translation>Po biegu 20+ stóp prosto na cel trafienie atakiem Kieł w tej turze zadaje o 2d6 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>After a straight run of 30 feet or more, a target that is Large or smaller falls Prone. It may then bite that target.</source>
        <translation>Po szarży w linii prostej na co najmniej 30 stóp powala cel najwyżej duży. Może wtedy ugryźć ten cel.</translation>
    </message>
    <message>
        <source>After a straight run of 30+ ft. at a target, a hit that turn with Pike deals 3d6 more.</source>
        <translation>Po biegu 30+ stóp prosto na cel trafienie atakiem Pika w tej turze zadaje o 3d6 więcej.</translation>
    </message>
    <message>
        <source>After each long rest the victim makes a DC 15 Constitution save: success cures, failure lowers maximum hit points by 1d10 until cured.</source>
        <translation>Po każdym długim odpoczynku ofiara rzuca na Kondycję o ST 15: sukces leczy, porażka obniża maksimum punktów życia o 1d10 do wyleczenia.</translation>
    </message>
    <message>
        <source>After fire damage, its attacks and checks have disadvantage through its next turn.</source>
        <translation>Po obrażeniach od ognia ma utrudnienie w atakach i testach do końca swojej następnej tury.</translation>
    </message>
    <message>
        <source>After its melee attack drops a creature on its turn, it moves at half speed and bites once.</source>
        <translation>Gdy w swojej turze sprowadzi atakiem wręcz stworzenie do zera punktów życia, rusza się o połowę szybkości i raz gryzie.</translation>
    </message>
    <message>
        <source>Afterwards it may fly at half speed.</source>
        <translation>Potem może przelecieć połowę swojej szybkości.</translation>
    </message>
    <message>
        <source>Against a Bloodied target the damage is 1d8+2.</source>
        <translation>Przeciw ciężko rannemu celowi obrażenia wynoszą 1d8+2.</translation>
    </message>
    <message>
        <source>Against magic, its Int, Wis and Cha saves have advantage.</source>
        <translation>Przeciw magii ma ułatwienie w rzutach na Inteligencję, Mądrość i Charyzmę.</translation>
    </message>
    <message>
        <source>Against those who cannot see it, it attacks with advantage, is attacked with disadvantage, and is safe from whatever needs sight. Advantage on initiative.</source>
        <translation>Wobec tych, którzy go nie widzą, atakuje z ułatwieniem, ich ataki mają utrudnienie i nie działa na niego nic, co wymaga wzroku. Ułatwienie w inicjatywie.</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Agresja</translation>
    </message>
    <message>
        <source>Agile</source>
        <translation>Zwinność</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Wsparcie</translation>
    </message>
    <message>
        <source>Air Elemental</source>
        <translation>Żywiołak powietrza</translation>
    </message>
    <message>
        <source>Air Form</source>
        <translation>Postać powietrza</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>All in its space save. It holds one Large or two smaller victims, who drown unless they breathe water. Restrained ends with the grapple. As each of its turns starts, it deals 2d8 bludgeoning damage to those it holds. An action and a DC 14 Athletics check from within 5 feet free the victim. A successful save avoids all but the damage.</source>
        <translation>Rzucają wszyscy na jego polu. Trzyma jedną dużą lub dwie mniejsze ofiary, które się duszą, jeśli nie oddychają w wodzie. Skrępowanie kończy się wraz z pochwyceniem. Na początku każdej swojej tury zadaje trzymanym 2d8 obrażeń obuchowych. Ofiarę uwalnia akcja i test Atletyki o ST 14 z odległości do 5 stóp. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>All that is unanchored falls up, hitting obstacles as in a fall or hovering at the top, and drops at the end. The save needs a handhold in reach.</source>
        <translation>Wszystko nieprzytwierdzone spada w górę, uderza jak przy upadku lub wisi u szczytu, a na koniec spada. Rzut wymaga uchwytu w zasięgu.</translation>
    </message>
    <message>
        <source>Allosaurus</source>
        <translation>Allozaur</translation>
    </message>
    <message>
        <source>Alter Self</source>
        <translation>Zmiana siebie</translation>
    </message>
    <message>
        <source>Ambusher</source>
        <translation>Zasadzka</translation>
    </message>
    <message>
        <source>Among rocks it hides with advantage.</source>
        <translation>Wśród skał ukrywa się z ułatwieniem.</translation>
    </message>
    <message>
        <source>Amorphous</source>
        <translation>Bezkształtność</translation>
    </message>
    <message>
        <source>Amphibious</source>
        <translation>Ziemnowodność</translation>
    </message>
    <message>
        <source>An Antimagic Field leaves it Incapacitated. Dispel Magic forces a Con save at the caster&apos;s DC; on a failure it is Unconscious for 1 minute.</source>
        <translation>W Polu antymagii jest obezwładniony. Rozproszenie magii wymusza rzut na Kondycję o ST rzucającego; przy porażce jest nieprzytomny przez 1 minutę.</translation>
    </message>
    <message>
        <source>An action fires it again. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Akcją można promień powtórzyć. Czarujący świeci światłem słońca. Jasne światło na 30 stóp, słabe na kolejne 30.</translation>
    </message>
    <message>
        <source>An action fires it again. Undead and oozes save with disadvantage. The caster sheds sunlight. Bright light for 30 ft., dim for 30 more.</source>
        <translation>Akcją można promień powtórzyć. Nieumarli i szlamy rzucają z utrudnieniem. Czarujący świeci światłem słońca. Jasne światło na 30 stóp, słabe na kolejne 30.</translation>
    </message>
    <message>
        <source>An action gives it a Small or Medium humanoid shape, or its own. Only its size differs, and without wings it cannot fly. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją zmienia się w małego lub średniego humanoida albo z powrotem. Różni się tylko rozmiar, a bez skrzydeł nie lata. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As an animal it has that animal&apos;s size. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją przechodzi między postacią humanoida (prawdziwą), hybrydy i zwierzęcia. Jako zwierzę ma rozmiar tego zwierzęcia. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. As bear or hybrid it is Large, with AC 11. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją przechodzi między postacią humanoida (prawdziwą), hybrydy i zwierzęcia. Jako niedźwiedź lub hybryda jest duży i ma KP 11. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action switches it between humanoid (its true form), hybrid and animal. Its AC and speed depend on the form. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją przechodzi między postacią humanoida (prawdziwą), hybrydy i zwierzęcia. KP i szybkość zależą od postaci. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action turns it into a bat (10 ft., fly 40), centipede (40 ft., climb 40) or toad (40 ft., swim 40), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją zmienia się w nietoperza (10 stóp, lot 40), wija (40 stóp, wspinaczka 40) lub ropuchę (40 stóp, pływanie 40) albo z powrotem. Różni się tylko szybkość. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action turns it into a rat (20 ft.), raven (20 ft., fly 60) or spider (20 ft., climb 20), or back. Only its speed differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją zmienia się w szczura (20 stóp), kruka (20 stóp, lot 60) lub pająka (20 stóp, wspinaczka 20) albo z powrotem. Różni się tylko szybkość. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action turns it into an object, or back, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją zmienia się w przedmiot lub z powrotem, z tymi samymi statystykami. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An action turns it into any Small or Medium humanoid it once saw, or back. Only its size differs. Its gear does not change. Death restores its true form.</source>
        <translation>Akcją zmienia się w małego lub średniego humanoida, którego widział, albo z powrotem. Różni się tylko rozmiar. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 16 Investigation. The disguise is always ugly.</source>
        <translation>Iluzja nadaje mu wraz z ekwipunkiem wygląd innej humanoidalnej postaci jego rozmiaru, aż zginie lub użyje akcji dodatkowej. Demaskuje ją dotyk albo akcja ze Śledztwem ST 16. Przebranie jest zawsze brzydkie.</translation>
    </message>
    <message>
        <source>An illusion makes it and its gear look like another humanoid figure of its size, until it dies or spends a bonus action. Touch reveals the trick, as does an action with DC 20 Investigation.</source>
        <translation>Iluzja nadaje mu wraz z ekwipunkiem wygląd innej humanoidalnej postaci jego rozmiaru, aż zginie lub użyje akcji dodatkowej. Demaskuje ją dotyk albo akcja ze Śledztwem ST 20.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it (a bonus action to switch, own body then blind and deaf). Invisibility ends on attacking or casting.</source>
        <translation>Zostaje iluzoryczny sobowtór; za akcję działa i idzie z podwójną szybkością. Czarujący postrzega jego zmysłami (zmiana akcją dodatkową, sam jest wtedy ślepy i głuchy). Niewidzialność kończy atak lub czar.</translation>
    </message>
    <message>
        <source>An illusory double stays behind; an action moves it at double speed and makes it act. The caster senses through it. Invisibility ends on attacking, dealing damage or casting.</source>
        <translation>Zostaje iluzoryczny sobowtór; za akcję działa i idzie z podwójną szybkością. Czarujący postrzega jego zmysłami. Niewidzialność kończy atak, zadanie obrażeń lub czar.</translation>
    </message>
    <message>
        <source>An image for the eyes only; an action moves it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Obraz tylko dla oczu; akcja go przesuwa. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move 60 ft. The caster senses through it. Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>W widzianym wcześniej miejscu staje niematerialny sobowtór; za akcję działa i idzie 60 stóp. Czarujący postrzega jego zmysłami. Obrażenia go niszczą. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również. Wymaga komponentów za 5 sz.</translation>
    </message>
    <message>
        <source>An intangible double appears in a place seen before; an action makes it act and move at double speed. The caster senses through it (a bonus action to switch, own body then blind and deaf). Damage ends it. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too. Needs components worth 5 gp.</source>
        <translation>W widzianym wcześniej miejscu staje niematerialny sobowtór; za akcję działa i idzie z podwójną szybkością. Czarujący postrzega jego zmysłami (zmiana akcją dodatkową, sam jest wtedy ślepy i głuchy). Obrażenia go niszczą. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również. Wymaga komponentów za 5 sz.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Needs a component worth 1500 gp.</source>
        <translation>Niewidzialna klatka z prętów o boku do 20 stóp albo szczelna skrzynia do 10, zatrzymująca materię i czary. Kto jest cały w środku, zostaje uwięziony, inni wypchnięci. Teleportacja lub podróż planarna na zewnątrz wymaga rzutu na Charyzmę, inaczej przepada. Ruch eteryczny i Rozproszenie magii zawodzą. Wymaga komponentu wartego 1500 sz.</translation>
    </message>
    <message>
        <source>An invisible barred cage up to 20 feet a side, or a sealed box up to 10 that stops matter and spells. Those wholly inside are trapped, others pushed out. Teleporting or planar travel out needs a Charisma save or is wasted. Ethereal travel and Dispel Magic fail. Uses up components worth 1500 gp.</source>
        <translation>Niewidzialna klatka z prętów o boku do 20 stóp albo szczelna skrzynia do 10, zatrzymująca materię i czary. Kto jest cały w środku, zostaje uwięziony, inni wypchnięci. Teleportacja lub podróż planarna na zewnątrz wymaga rzutu na Charyzmę, inaczej przepada. Ruch eteryczny i Rozproszenie magii zawodzą. Zużywa komponenty warte 1500 sz.</translation>
    </message>
    <message>
        <source>An invisible helper (AC 10, 1 hit point, Strength 2, no attacks). A bonus action has it move 15 ft. and do a simple chore. Ends at 0 hit points or beyond 60 ft.</source>
        <translation>Niewidzialny pomocnik (KP 10, 1 punkt życia, Siła 2, bez ataków). Za akcję dodatkową idzie 15 stóp i wykonuje prostą pracę. Znika przy 0 punktów życia lub dalej niż 60 stóp.</translation>
    </message>
    <message>
        <source>An invisible sensor follows a creature on the same plane within 10 ft., or watches a place seen before; the caster sees and hears through it. Save: +5 if only heard of, -5 if well known; -2 with a likeness, -4 a belonging, -10 a bit of its body. Success protects for 24 hours. Needs components worth 1000 gp.</source>
        <translation>Niewidzialny czujnik śledzi z 10 stóp istotę na tym samym planie lub widziane już miejsce; czarujący widzi i słyszy przez niego. Rzut: +5 gdy znana ze słyszenia, -5 gdy dobrze znana; -2 z podobizną, -4 z jej rzeczą, -10 z cząstką ciała. Sukces chroni na 24 godziny. Wymaga komponentów za 1000 sz.</translation>
    </message>
    <message>
        <source>An obedient Large spirit acts right after the caster (Dodge without orders). AC 14 + slot level; 50 hit points, +10 per extra level; speed and swim 30 ft., fly 60; Str +4, Dex +2, Con +3, Int +0, Wis +2, Cha +2; blindsight 30 ft., darkvision 60. Resists acid, cold, fire, lightning, poison (the caster shares one); never Charmed, Frightened or Poisoned. Each turn: spell attacks numbering half the slot level, rounded down (reach 10 ft., 1d6+4 + slot level piercing), and a 30 ft. cone of one resisted type (2d6, Dexterity save for half). Needs components worth 500 gp.</source>
        <translation>Posłuszny duży duch działa tuż po czarującym (bez rozkazu unika). KP 14 + poziom komórki; 50 punktów życia, +10 za wyższy poziom; szybkość i pływanie 30 stóp, lot 60; SIŁ +4, ZRC +2, KON +3, INT +0, MDR +2, CHA +2; ślepowidzenie 30 stóp, widzenie w ciemności 60. Odporny na kwas, zimno, ogień, błyskawice, truciznę (jedną odporność dzieli czarujący); niepodatny na zauroczenie, przerażenie i zatrucie. Co turę: ataki czarem w liczbie połowy poziomu komórki, w dół (zasięg 10 stóp, 1d6+4 + poziom komórki kłutych), i stożek 30 stóp jednego z tych typów (2d6, rzut na Zręczność: połowa). Wymaga komponentów za 500 sz.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never improves or regains slots. Repairs in a laboratory cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Posłuszna śnieżna kopia obecnej cały czas bestii lub humanoida, z połową punktów życia i bez ekwipunku, działa w turze czarującego. Nie rozwija się i nie odzyskuje komórek. Naprawa w laboratorium to 100 sz za punkt. Topnieje przy 0 lub ponownym rzuceniu. Zużywa komponenty za 1500 sz.</translation>
    </message>
    <message>
        <source>An obedient snow copy of a beast or humanoid present throughout, with half its hit points and no gear, acts on the caster&apos;s turn. It never levels up, rests or casts this spell, and is a construct. Repairs during the caster&apos;s long rest cost 100 gp a hit point. It melts at 0 or on recasting. Consumes 1500 gp of components.</source>
        <translation>Posłuszna śnieżna kopia obecnej cały czas bestii lub humanoida, z połową punktów życia i bez ekwipunku, działa w turze czarującego. Jest konstruktem, nie awansuje, nie odpoczywa i nie rzuca tego czaru. Naprawa podczas długiego odpoczynku czarującego to 100 sz za punkt. Topnieje przy 0 lub ponownym rzuceniu. Zużywa komponenty za 1500 sz.</translation>
    </message>
    <message>
        <source>An object bears a heatless flame that can be covered but not put out. Gives bright light for 20 feet and dim light as far again. Uses up components worth 50 gp.</source>
        <translation>Przedmiot płonie bez ciepła; płomień można zakryć, ale nie zgasić. Daje jasne światło na 20 stóp i słabe na drugie tyle. Zużywa komponenty warte 50 sz.</translation>
    </message>
    <message>
        <source>An object of up to 10 ft. glows; a hostile holder avoids it with a Dexterity save. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Rozświetla obiekt do 10 stóp; wrogi posiadacz unika tego rzutem na Zręczność. Jasne światło na 20 stóp, słabe na kolejne 20. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination and all magical detection; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Obiekt lub chętna istota kryje się przed wieszczeniem i magicznym wykryciem; istota zastyga i się nie starzeje. Kończą to obrażenia lub ustalone zdarzenie do 1 mili. Zużywa komponenty za 5000 sz.</translation>
    </message>
    <message>
        <source>An object or willing creature is hidden from divination; a creature lies in ageless stasis. Ends on damage or a set event within 1 mile. Consumes 5000 gp of components.</source>
        <translation>Obiekt lub chętna istota kryje się przed wieszczeniem; istota zastyga i się nie starzeje. Kończą to obrażenia lub ustalone zdarzenie do 1 mili. Zużywa komponenty za 5000 sz.</translation>
    </message>
    <message>
        <source>An object up to Large that nobody else carries glows. Bright light for 20 ft., dim for 20 more. Recasting ends it.</source>
        <translation>Rozświetla obiekt najwyżej duży, którego nie niesie nikt inny. Jasne światło na 20 stóp, słabe na kolejne 20. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of a random answer. Needs a component worth 25 gp.</source>
        <translation>Znak mówi, czy plan na najbliższe 30 minut skończy się dobrze, źle, i tak, i tak, czy nijak. Każde powtórzenie przed długim odpoczynkiem dodaje 25% szans na losową odpowiedź. Wymaga komponentu wartego 25 sz.</translation>
    </message>
    <message>
        <source>An omen tells whether a plan for the coming 30 minutes will go well, badly, both or neither. Each repeat before a long rest adds a 25% chance of no answer. Needs a component worth 25 gp.</source>
        <translation>Znak mówi, czy plan na najbliższe 30 minut skończy się dobrze, źle, i tak, i tak, czy nijak. Każde powtórzenie przed długim odpoczynkiem dodaje 25% szans na brak odpowiedzi. Wymaga komponentu wartego 25 sz.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across, AC 10; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Nieprzejrzysta ściana 90 × 30 stóp lub kula o średnicy 30 stóp, KP 10; na miejscu istoty zawodzi. Jasne światło na 100 stóp, słabe na kolejne 100. Rzuca każdy niewyłączony, kto ją widzi i podejdzie lub zacznie turę do 20 stóp. Przejście to rzut na Zręczność na warstwę. 1 ogień, 2 kwas, 3 błyskawice, 4 trucizna, 5 zimno: 12d6, połowa przy sukcesie. 6: Skrępowany, rzut na Kondycję na końcu swoich tur; trzy sukcesy uwalniają, trzy porażki zmieniają w kamień. 7: Oślepiony do następnej tury czarującego, potem rzut na Mądrość lub zesłanie na inny plan. Warstwy niszczy kolejno: 25 od zimna, silny wiatr, 60 od mocy, Przejście w ścianie, 25 od ognia, Światło dnia, Rozproszenie magii. Warstwa 1 blokuje niemagiczne ataki dystansowe, 2 magiczne, 6 czary. Antymagia nie działa.</translation>
    </message>
    <message>
        <source>An opaque wall 90 by 30 ft. or a globe 30 ft. across; fails if placed on a creature. Bright light for 100 ft., dim for 100 more. The save is for anyone not exempted who sees it and comes or starts a turn within 20 ft. Crossing takes a Dexterity save per layer. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. Layers fall in order to: 25 cold, strong wind, 60 force, Passwall, 25 fire, Daylight, Dispel Magic. Layer 1 stops mundane ranged attacks, 2 magical ones, 6 spells. Antimagic does nothing.</source>
        <translation>Nieprzejrzysta ściana 90 × 30 stóp lub kula o średnicy 30 stóp; na miejscu istoty zawodzi. Jasne światło na 100 stóp, słabe na kolejne 100. Rzuca każdy niewyłączony, kto ją widzi i podejdzie lub zacznie turę do 20 stóp. Przejście to rzut na Zręczność na warstwę. 1 ogień, 2 kwas, 3 błyskawice, 4 trucizna, 5 zimno: 10d6, połowa przy sukcesie. 6: Skrępowany, rzut na Kondycję na końcu swoich tur; trzy sukcesy uwalniają, trzy porażki zmieniają w kamień. 7: Oślepiony do następnej tury czarującego, potem rzut na Mądrość lub zesłanie na inny plan. Warstwy niszczy kolejno: 25 od zimna, silny wiatr, 60 od mocy, Przejście w ścianie, 25 od ognia, Światło dnia, Rozproszenie magii. Warstwa 1 blokuje niemagiczne ataki dystansowe, 2 magiczne, 6 czary. Antymagia nie działa.</translation>
    </message>
    <message>
        <source>An unattended object speaks up to 25 words, once or every time, on a set sight or sound within 30 ft. Consumes 10 gp of components.</source>
        <translation>Luźny obiekt wypowiada do 25 słów, raz lub zawsze, na ustalony widok lub dźwięk do 30 stóp. Zużywa komponenty za 10 sz.</translation>
    </message>
    <message>
        <source>An undead that is hit also attacks the caster with disadvantage until the caster&apos;s next turn ends.</source>
        <translation>Trafiony nieumarły ma też utrudnienie w atakach na czarującego do końca jego następnej tury.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It has 30 feet of truesight. As each turn of the caster starts, it bites one enemy within 5 feet. An action moves it 30 feet. Ends if the caster is over 300 feet away.</source>
        <translation>Niewidoczny, nietykalny pies szczeka, gdy mała lub większa istota podejdzie bez hasła na 30 stóp. Ma prawdziwe widzenie na 30 stóp. Na początku każdej tury czarującego gryzie jednego wroga do 5 stóp. Akcja przesuwa go o 30 stóp. Znika, gdy czarujący jest dalej niż 300 stóp.</translation>
    </message>
    <message>
        <source>An unseen, invulnerable dog barks when anything Small or larger comes within 30 feet without the password. It sees the invisible and ethereal and ignores illusions. As each turn of the caster starts, it bites one enemy within 5 feet. Ends if the caster is over 100 feet away.</source>
        <translation>Niewidoczny, nietykalny pies szczeka, gdy mała lub większa istota podejdzie bez hasła na 30 stóp. Widzi niewidzialne i eteryczne, ignoruje iluzje. Na początku każdej tury czarującego gryzie jednego wroga do 5 stóp. Znika, gdy czarujący jest dalej niż 100 stóp.</translation>
    </message>
    <message>
        <source>Ancient Black Dragon</source>
        <translation>Starożytny czarny smok</translation>
    </message>
    <message>
        <source>Ancient Blue Dragon</source>
        <translation>Starożytny niebieski smok</translation>
    </message>
    <message>
        <source>Ancient Brass Dragon</source>
        <translation>Starożytny mosiężny smok</translation>
    </message>
    <message>
        <source>Ancient Bronze Dragon</source>
        <translation>Starożytny spiżowy smok</translation>
    </message>
    <message>
        <source>Ancient Copper Dragon</source>
        <translation>Starożytny miedziany smok</translation>
    </message>
    <message>
        <source>Ancient Gold Dragon</source>
        <translation>Starożytny złoty smok</translation>
    </message>
    <message>
        <source>Ancient Green Dragon</source>
        <translation>Starożytny zielony smok</translation>
    </message>
    <message>
        <source>Ancient Red Dragon</source>
        <translation>Starożytny czerwony smok</translation>
    </message>
    <message>
        <source>Ancient Silver Dragon</source>
        <translation>Starożytny srebrny smok</translation>
    </message>
    <message>
        <source>Ancient White Dragon</source>
        <translation>Starożytny biały smok</translation>
    </message>
    <message>
        <source>Androsphinx</source>
        <translation>Androsfinks</translation>
    </message>
    <message>
        <source>Angelic Weapons</source>
        <translation>Anielska broń</translation>
    </message>
    <message>
        <source>Animal Friendship</source>
        <translation>Przyjaciel zwierząt</translation>
    </message>
    <message>
        <source>Animal Messenger</source>
        <translation>Zwierzęcy posłaniec</translation>
    </message>
    <message>
        <source>Animal Shapes</source>
        <translation>Zwierzęce kształty</translation>
    </message>
    <message>
        <source>Animate Chains</source>
        <translation>Ożywienie łańcuchów</translation>
    </message>
    <message>
        <source>Animate Dead</source>
        <translation>Animowanie zmarłych</translation>
    </message>
    <message>
        <source>Animate Objects</source>
        <translation>Animowanie przedmiotów</translation>
    </message>
    <message>
        <source>Animate Trees</source>
        <translation>Ożywienie drzew</translation>
    </message>
    <message>
        <source>Animated Armor</source>
        <translation>Ożywiona zbroja</translation>
    </message>
    <message>
        <source>Animated Flying Sword</source>
        <translation>Ożywiony latający miecz</translation>
    </message>
    <message>
        <source>Animated Rug of Smothering</source>
        <translation>Ożywiony duszący dywan</translation>
    </message>
    <message>
        <source>Animates 10 unattended nonmagical objects, +2 per higher slot level (Medium counts 2, Large 4, Huge 8). A bonus action orders them within 500 feet. Speed 30 (flying if legless), blindsight 30. Hit points/AC/attack/bludgeoning: Tiny 20/18/+8/1d4+4; Small 25/16/+6/1d8+2; Medium 40/13/+5/2d6+1; Large 50/10/+6/2d10+2; Huge 80/10/+8/2d12+4. Str/Dex in that order: 4/18, 6/14, 10/12, 14/10, 18/6.</source>
        <translation>Ożywia 10 wolnych niemagicznych przedmiotów, +2 na wyższy poziom komórki (średni liczy się za 2, duży 4, wielki 8). Akcja dodatkowa wydaje im rozkaz do 500 stóp. Szybkość 30 (bez nóg latają), ślepowidzenie 30. PW/KP/atak/obuchowe: malutki 20/18/+8/1d4+4; mały 25/16/+6/1d8+2; średni 40/13/+5/2d6+1; duży 50/10/+6/2d10+2; wielki 80/10/+8/2d12+4. SIŁ/ZRC kolejno: 4/18, 6/14, 10/12, 14/10, 18/6.</translation>
    </message>
    <message>
        <source>Animates loose nonmagical objects, as many as the spellcasting modifier (Large counts 2, Huge 3). They act right after the caster; a bonus action orders them within 500 feet. Without orders they Dodge and avoid harm. AC 15, speed 30, blindsight 30, immune to poison and psychic. They slam with the caster&apos;s spell attack. Hit points/force damage/gain per higher slot level: up to Medium 10/1d4+3/1d4; Large 20/2d6+3 plus modifier/1d6; Huge 40/2d12+3 plus modifier/1d12.</source>
        <translation>Ożywia tyle wolnych niemagicznych przedmiotów, ile wynosi modyfikator cechy bazowej (duży liczy się za 2, wielki 3). Działają tuż po czarującym; akcja dodatkowa wydaje im rozkaz do 500 stóp. Bez rozkazów wykonują Unik i stronią od zagrożeń. KP 15, szybkość 30, ślepowidzenie 30, niepodatne na truciznę i obrażenia psychiczne. Uderzają z premią ataku czarem. PW/obrażenia od mocy/przyrost na wyższy poziom komórki: do średniego 10/1d4+3/1d4; duży 20/2d6+3 plus modyfikator/1d6; wielki 40/2d12+3 plus modyfikator/1d12.</translation>
    </message>
    <message>
        <source>Ankheg</source>
        <translation>Ankheg</translation>
    </message>
    <message>
        <source>Ankylosaurus</source>
        <translation>Ankylozaur</translation>
    </message>
    <message>
        <source>Antennae</source>
        <translation>Czułki</translation>
    </message>
    <message>
        <source>Antilife Shell</source>
        <translation>Bariera przeciw życiu</translation>
    </message>
    <message>
        <source>Antimagic Field</source>
        <translation>Pole antymagii</translation>
    </message>
    <message>
        <source>Antimagic Susceptibility</source>
        <translation>Podatność na antymagię</translation>
    </message>
    <message>
        <source>Antipathy/Sympathy</source>
        <translation>Antypatia/Sympatia</translation>
    </message>
    <message>
        <source>Any chosen creatures get advantage on Wisdom and death saves, and all healing they receive is maximised.</source>
        <translation>Dowolne wybrane istoty mają ułatwienie w rzutach na Mądrość i przeciw śmierci, a każde leczenie daje im maksimum.</translation>
    </message>
    <message>
        <source>Anyone it kills is frozen solid until thawed.</source>
        <translation>Zabici zamarzają w posągi, dopóki nie odtają.</translation>
    </message>
    <message>
        <source>Ape</source>
        <translation>Małpa człekokształtna</translation>
    </message>
    <message>
        <source>Aquan</source>
        <translation>akwan</translation>
    </message>
    <message>
        <source>Aquan, Auran</source>
        <translation>akwan, auran</translation>
    </message>
    <message>
        <source>Aquan, Common</source>
        <translation>akwan, wspólny</translation>
    </message>
    <message>
        <source>Aquan, Common, Giant</source>
        <translation>akwan, wspólny, gigancki</translation>
    </message>
    <message>
        <source>Aquan, Draconic</source>
        <translation>akwan, smoczy</translation>
    </message>
    <message>
        <source>Aquan, Ignan</source>
        <translation>akwan, ignan</translation>
    </message>
    <message>
        <source>Aquatic Charge</source>
        <translation>Wodna szarża</translation>
    </message>
    <message>
        <source>Arcana</source>
        <translation>Wiedza tajemna</translation>
    </message>
    <message>
        <source>Arcane Burst</source>
        <translation>Magiczny wybuch</translation>
    </message>
    <message>
        <source>Arcane Eye</source>
        <translation>Magiczne oko</translation>
    </message>
    <message>
        <source>Arcane Hand</source>
        <translation>Magiczna pięść</translation>
    </message>
    <message>
        <source>Arcane Lock</source>
        <translation>Magiczny zamek</translation>
    </message>
    <message>
        <source>Arcane Prowl</source>
        <translation>Magiczne podchody</translation>
    </message>
    <message>
        <source>Arcane Sword</source>
        <translation>Magiczny miecz</translation>
    </message>
    <message>
        <source>Arcanist&apos;s Magic Aura</source>
        <translation>Magiczna aura arkanisty</translation>
    </message>
    <message>
        <source>Archelon</source>
        <translation>Archelon</translation>
    </message>
    <message>
        <source>Archmage</source>
        <translation>Arcymag</translation>
    </message>
    <message>
        <source>As an action: moving through the plants costs four times as much; patches may be spared. Over 8 hours: harvests within half a mile double for a year.</source>
        <translation>Akcją: ruch przez rośliny kosztuje czterokrotnie; można pominąć fragmenty. Przez 8 godzin: plony w promieniu pół mili podwajają się na rok.</translation>
    </message>
    <message>
        <source>As its turn starts it may take advantage on that turn&apos;s melee weapon attacks; attackers then have advantage against it until its next turn.</source>
        <translation>Na początku tury może zyskać ułatwienie w atakach bronią wręcz w tej turze; do jego następnej tury ataki przeciw niemu mają wtedy ułatwienie.</translation>
    </message>
    <message>
        <source>As its turn starts, this hurts anyone in a grapple with it.</source>
        <translation>Na początku jego tury rani to każdego, z kim jest w chwycie.</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Skrytobójca</translation>
    </message>
    <message>
        <source>Assassinate</source>
        <translation>Skrytobójstwo</translation>
    </message>
    <message>
        <source>Astral Projection</source>
        <translation>Projekcja astralna</translation>
    </message>
    <message>
        <source>At 0 away from its resting place it turns to mist, or perishes if it cannot. It stays mist and has 2 hours to get there, or perishes. There it re-forms, Paralyzed until healed; 1 hour restores 1 hit point.</source>
        <translation>Przy 0 poza miejscem spoczynku zmienia się w mgłę, a jeśli nie może, ginie. Pozostaje mgłą i ma 2 godziny na powrót, inaczej ginie. Tam odzyskuje ciało, sparaliżowane do uleczenia; 1 godzina przywraca 1 punkt życia.</translation>
    </message>
    <message>
        <source>At 0 hit points away from its resting place it turns to mist and stays so; in sunlight or running water it is destroyed instead. It must get home within 2 hours or perish. There it lies Paralyzed in true form until healed, gaining 1 hit point after 1 hour.</source>
        <translation>Przy 0 punktów życia poza miejscem spoczynku zmienia się w mgłę i nią pozostaje; w słońcu lub płynącej wodzie zostaje zniszczony. Musi tam dotrzeć w 2 godziny, inaczej ginie. Tam leży sparaliżowany w prawdziwej postaci do uleczenia; po 1 godzinie odzyskuje 1 punkt życia.</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Atletyka</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Przywarcie</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Attacked by someone it sees, it trades places with an ally (Small or Medium) up to 5 feet away, who is attacked instead.</source>
        <translation>Atakowane przez kogoś, kogo widzi, zamienia się miejscami z małym lub średnim sojusznikiem w zasięgu 5 stóp, który staje się celem.</translation>
    </message>
    <message>
        <source>Attacks and Perception by sight are at -1.</source>
        <translation>Ataki i Percepcja wzrokowa mają -1.</translation>
    </message>
    <message>
        <source>Attacks at +2, and its targets have no Dexterity bonus to AC. Half of the attacks on it miss.</source>
        <translation>Atakuje z +2, a jego cele nie mają premii ze Zręczności do KP. Połowa ataków na niego chybia.</translation>
    </message>
    <message>
        <source>Attacks on it have disadvantage. This stops while it is Incapacitated.</source>
        <translation>Ataki przeciw niemu mają utrudnienie. Nie działa, gdy jest obezwładnione.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker needs no sight or sees through illusions.</source>
        <translation>Ataki na czarującego mają utrudnienie, chyba że atakujący nie potrzebuje wzroku lub przenika iluzje.</translation>
    </message>
    <message>
        <source>Attacks on the caster have disadvantage, unless the attacker uses blindsight or truesight.</source>
        <translation>Ataki na czarującego mają utrudnienie, chyba że atakujący używa ślepowidzenia lub prawdziwego widzenia.</translation>
    </message>
    <message>
        <source>Attacks, saves and checks are at -2.</source>
        <translation>Ataki, rzuty obronne i testy mają -2.</translation>
    </message>
    <message>
        <source>Attacks, weapon damage, saves and checks are at -2.</source>
        <translation>Ataki, obrażenia od broni, rzuty obronne i testy mają -2.</translation>
    </message>
    <message>
        <source>Augury</source>
        <translation>Wróżba</translation>
    </message>
    <message>
        <source>Aura of Authority</source>
        <translation>Aura władzy</translation>
    </message>
    <message>
        <source>Aura of Life</source>
        <translation>Aura życia</translation>
    </message>
    <message>
        <source>Auran</source>
        <translation>auran</translation>
    </message>
    <message>
        <source>Auran, Terran</source>
        <translation>auran, terran</translation>
    </message>
    <message>
        <source>Auran, understands only: Common</source>
        <translation>auran, tylko rozumie: wspólny</translation>
    </message>
    <message>
        <source>Aversion of Fire</source>
        <translation>Lęk przed ogniem</translation>
    </message>
    <message>
        <source>Aversion to Fire</source>
        <translation>Awersja do ognia</translation>
    </message>
    <message>
        <source>Awaken</source>
        <translation>Przebudzenie</translation>
    </message>
    <message>
        <source>Awakened Shrub</source>
        <translation>Przebudzony krzew</translation>
    </message>
    <message>
        <source>Awakened Tree</source>
        <translation>Przebudzone drzewo</translation>
    </message>
    <message>
        <source>Axe Beak</source>
        <translation>Toporodziób</translation>
    </message>
    <message>
        <source>Azer</source>
        <translation>Azer</translation>
    </message>
    <message>
        <source>Azer Sentinel</source>
        <translation>Azer wartownik</translation>
    </message>
    <message>
        <source>Baboon</source>
        <translation>Pawian</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Borsuk</translation>
    </message>
    <message>
        <source>Baleful Command</source>
        <translation>Złowrogi rozkaz</translation>
    </message>
    <message>
        <source>Balor</source>
        <translation>Balor</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandyta</translation>
    </message>
    <message>
        <source>Bandit Captain</source>
        <translation>Herszt bandytów</translation>
    </message>
    <message>
        <source>Bane</source>
        <translation>Zguba</translation>
    </message>
    <message>
        <source>Banish</source>
        <translation>Wygnanie</translation>
    </message>
    <message>
        <source>Banishment</source>
        <translation>Wypędzenie</translation>
    </message>
    <message>
        <source>Barbed Devil</source>
        <translation>Diabeł kolczasty</translation>
    </message>
    <message>
        <source>Barbed Hide</source>
        <translation>Kolczasta skóra</translation>
    </message>
    <message>
        <source>Barkskin</source>
        <translation>Korowa skóra</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or ending a turn there, unless they give the password: aberrations, celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Blokuje teleportację, portale i podróże planarne na 40000 stóp kwadratowych, do 30 stóp wysokości. Obrażenia (do wyboru nekrotyczne) otrzymują wybrane typy, gdy pierwszy raz w turze tam wejdą lub skończą turę, o ile nie podadzą hasła: aberracje, niebianie, żywiołaki, fey, czarty, nieumarli. Rzucany codziennie przez 30 dni trwa do rozproszenia. Wymaga komponentu wartego 1000 sz.</translation>
    </message>
    <message>
        <source>Bars teleports, portals and planar travel into 40000 square feet, 30 feet high. The damage (necrotic if preferred) hits chosen types on first entering in a turn or starting a turn there, unless they give the password: celestials, elementals, fey, fiends, undead. Cast daily for 30 days, it stays until dispelled. Needs a component worth 1000 gp.</source>
        <translation>Blokuje teleportację, portale i podróże planarne na 40000 stóp kwadratowych, do 30 stóp wysokości. Obrażenia (do wyboru nekrotyczne) otrzymują wybrane typy, gdy pierwszy raz w turze tam wejdą lub zaczną turę, o ile nie podadzą hasła: niebianie, żywiołaki, fey, czarty, nieumarli. Rzucany codziennie przez 30 dni trwa do rozproszenia. Wymaga komponentu wartego 1000 sz.</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Bazyliszek</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Nietoperz</translation>
    </message>
    <message>
        <source>Battleaxe</source>
        <translation>Topór bojowy</translation>
    </message>
    <message>
        <source>Beacon of Hope</source>
        <translation>Promień nadziei</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Dziób</translation>
    </message>
    <message>
        <source>Beaks</source>
        <translation>Dzioby</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>Broda</translation>
    </message>
    <message>
        <source>Bearded Devil</source>
        <translation>Diabeł brodaty</translation>
    </message>
    <message>
        <source>Beast of Burden</source>
        <translation>Zwierzę juczne</translation>
    </message>
    <message>
        <source>Beasts and humanoids save on starting a turn in range with its true form in view. Whoever saves is immune to this for 24 hours.</source>
        <translation>Bestie i humanoidy rzucają, gdy zaczynają turę w zasięgu i widzą jego prawdziwą postać. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Befuddlement</source>
        <translation>Otumanienie</translation>
    </message>
    <message>
        <source>Beguile</source>
        <translation>Omamienie</translation>
    </message>
    <message>
        <source>Behir</source>
        <translation>Behir</translation>
    </message>
    <message>
        <source>Being Bloodied gives it advantage on attacks and saves.</source>
        <translation>Gdy jest ciężko ranne, ma ułatwienie w atakach i rzutach obronnych.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its attacks advantage.</source>
        <translation>Gdy jest ciężko ranne, ma ułatwienie w atakach.</translation>
    </message>
    <message>
        <source>Being Bloodied gives its melee attacks advantage.</source>
        <translation>Gdy jest ciężko ranne, ma ułatwienie w atakach wręcz.</translation>
    </message>
    <message>
        <source>Berserk</source>
        <translation>Szał</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Bestow Curse</source>
        <translation>Nałożenie klątwy</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Ugryzienie</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Ugryzienia</translation>
    </message>
    <message>
        <source>Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 12d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 50+ damage from inside in one turn, the swallower makes a DC 25 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Ugryzienie trzymanego stworzenia, najwyżej dużego, połyka je i kończy pochwycenie. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 12d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 15 stóp ruchu, po czym cel jest powalony. Po 50+ obrażeń od środka w jednej turze połykający wykonuje na jej końcu rzut na Kondycję ST 25; przy porażce wypluwa wszystkich powalonych do 10 stóp.</translation>
    </message>
    <message>
        <source>Black Bear</source>
        <translation>Niedźwiedź czarny</translation>
    </message>
    <message>
        <source>Black Dragon Wyrmling</source>
        <translation>Pisklę czarnego smoka</translation>
    </message>
    <message>
        <source>Black Pudding</source>
        <translation>Czarny pudding</translation>
    </message>
    <message>
        <source>Black Tentacles</source>
        <translation>Czarne macki</translation>
    </message>
    <message>
        <source>Blade Barrier</source>
        <translation>Bariera ostrzy</translation>
    </message>
    <message>
        <source>Bladed Arm</source>
        <translation>Ramię z ostrzem</translation>
    </message>
    <message>
        <source>Blasphemous Word</source>
        <translation>Bluźniercze słowo</translation>
    </message>
    <message>
        <source>Blazing Light</source>
        <translation>Płomienne światło</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Krwawienie</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Błogosławieństwo</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Uschnięcie</translation>
    </message>
    <message>
        <source>Blind Senses</source>
        <translation>Ślepe zmysły</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Oślepiony</translation>
    </message>
    <message>
        <source>Blinding Breath</source>
        <translation>Oślepiające zionięcie</translation>
    </message>
    <message>
        <source>Blinding Dust</source>
        <translation>Oślepiający pył</translation>
    </message>
    <message>
        <source>Blinding Gaze</source>
        <translation>Oślepiające spojrzenie</translation>
    </message>
    <message>
        <source>Blinding Spittle</source>
        <translation>Oślepiająca plwocina</translation>
    </message>
    <message>
        <source>Blindness/Deafness</source>
        <translation>Ślepota/Głuchota</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Migotanie</translation>
    </message>
    <message>
        <source>Blink Dog</source>
        <translation>Migopies</translation>
    </message>
    <message>
        <source>Blink Dog, understands only: Sylvan</source>
        <translation>język migopsów, tylko rozumie: leśny</translation>
    </message>
    <message>
        <source>Blink Dog; understands Elvish, Sylvan (does not speak them)</source>
        <translation>język migopsów; rozumie: elfi, leśny (nie mówi nimi)</translation>
    </message>
    <message>
        <source>Blocks any of: sound, sight, divination, teleporting, planar travel. The side may be from 5 ft., and grows 100 ft. per extra slot level. Daily casting in one spot for a year makes it permanent.</source>
        <translation>Wedle wyboru blokuje dźwięk, wzrok, wieszczenie, teleportację i podróże planarne. Bok może mieć od 5 stóp i rośnie o 100 stóp za wyższy poziom komórki. Rzucany codziennie przez rok w jednym miejscu staje się trwały.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage.</source>
        <translation>Zasłania widok, 5 stóp grubości: 60 stóp długości i 10 wysokości albo pierścień 20 średnicy i 20 wysokości. Rzut obronny następuje przy powstaniu ściany. Ruch przez nią kosztuje czterokrotnie; pierwsze wejście w turze lub koniec tury w niej powtarza rzut, z obrażeniami ciętymi.</translation>
    </message>
    <message>
        <source>Blocks sight, 5 ft. thick: 60 ft. long and 10 high, or a ring 20 across and 20 high. The save is made as the wall appears. Movement through it costs four times as much; first entering on a turn or ending a turn there repeats the save, with slashing damage. At most once a turn.</source>
        <translation>Zasłania widok, 5 stóp grubości: 60 stóp długości i 10 wysokości albo pierścień 20 średnicy i 20 wysokości. Rzut obronny następuje przy powstaniu ściany. Ruch przez nią kosztuje czterokrotnie; pierwsze wejście w turze lub koniec tury w niej powtarza rzut, z obrażeniami ciętymi. Najwyżej raz na turę.</translation>
    </message>
    <message>
        <source>Blood Drain</source>
        <translation>Wyssanie krwi</translation>
    </message>
    <message>
        <source>Blood Frenzy</source>
        <translation>Krwawy szał</translation>
    </message>
    <message>
        <source>Blood Hawk</source>
        <translation>Krwawy jastrząb</translation>
    </message>
    <message>
        <source>Bloodied Frenzy</source>
        <translation>Szał z ran</translation>
    </message>
    <message>
        <source>Bloodied Fury</source>
        <translation>Furia z ran</translation>
    </message>
    <message>
        <source>Blue Dragon Wyrmling</source>
        <translation>Pisklę niebieskiego smoka</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Rozmycie</translation>
    </message>
    <message>
        <source>Blurred Form</source>
        <translation>Rozmyta postać</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Dzik</translation>
    </message>
    <message>
        <source>Bonds one celestial, fey or fiend mount with the statistics of a warhorse, pony, camel, elk or mastiff, Intelligence at least 6 and one language understood. Telepathy reaches 1 mile. While riding, the caster may share self-only spells with it. It vanishes at 0 hit points or for an action; recasting restores it.</source>
        <translation>Wiąże jednego wierzchowca (niebianina, fey lub czarta) o statystykach rumaka bojowego, kuca, wielbłąda, łosia lub mastifa i Inteligencji co najmniej 6; rozumie jeden język. Telepatia sięga 1 mili. W siodle czarujący może dzielić z nim czary rzucane tylko na siebie. Znika przy 0 PW lub za akcję; ponowne rzucenie go przywraca.</translation>
    </message>
    <message>
        <source>Bone Bow</source>
        <translation>Kościany łuk</translation>
    </message>
    <message>
        <source>Bone Cudgel</source>
        <translation>Kościana pałka</translation>
    </message>
    <message>
        <source>Bone Devil</source>
        <translation>Diabeł kościany</translation>
    </message>
    <message>
        <source>Both attacks are in melee.</source>
        <translation>Oba ataki są wręcz.</translation>
    </message>
    <message>
        <source>Both of its breaths share one use and one recharge.</source>
        <translation>Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Głaz</translation>
    </message>
    <message>
        <source>Boulder Toss</source>
        <translation>Rzut głazem</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Związanie</translation>
    </message>
    <message>
        <source>Branding Smite</source>
        <translation>Piętnujące ugodzenie</translation>
    </message>
    <message>
        <source>Brass Dragon Wyrmling</source>
        <translation>Pisklę mosiężnego smoka</translation>
    </message>
    <message>
        <source>Brave</source>
        <translation>Odwaga</translation>
    </message>
    <message>
        <source>Bright light gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>W jasnym świetle ma utrudnienie w atakach i Percepcji opartej na wzroku.</translation>
    </message>
    <message>
        <source>Bright light gives its attacks disadvantage.</source>
        <translation>W jasnym świetle ma utrudnienie w atakach.</translation>
    </message>
    <message>
        <source>Bright light, movable 30 feet when the caster moves. The caster may affect a creature in sight at the casting, when the light reaches it, or when it enters or ends a turn there, once a turn. Instead of damage it may heal 4d12 plus the spellcasting modifier, +1d12 per higher slot level.</source>
        <translation>Jasne światło; gdy czarujący się rusza, może je przesunąć o 30 stóp. Raz na turę może objąć nim widoczną istotę: przy rzuceniu, gdy światło ją ogarnie albo gdy tam wejdzie lub skończy turę. Zamiast ranić może leczyć 4d12 plus modyfikator cechy bazowej, +1d12 na wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Bright light, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Jasne światło i słabe na kolejne 60 stóp. Rozprasza nachodzące czary ciemności do 3. poziomu. Rzucone na trzymany lub wolny przedmiot porusza się z nim i można je zakryć.</translation>
    </message>
    <message>
        <source>Bright sunlight, then dim for 60 feet more. Dispels overlapping darkness spells up to level 3. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Jasne światło słoneczne i słabe na kolejne 60 stóp. Rozprasza nachodzące czary ciemności do 3. poziomu. Rzucone na wolny przedmiot porusza się z nim i można je zakryć.</translation>
    </message>
    <message>
        <source>Bronze Dragon Wyrmling</source>
        <translation>Pisklę spiżowego smoka</translation>
    </message>
    <message>
        <source>Brown Bear</source>
        <translation>Niedźwiedź brunatny</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Brutal</translation>
    </message>
    <message>
        <source>Bubble Dash</source>
        <translation>Bąbelkowy zryw</translation>
    </message>
    <message>
        <source>Bugbear</source>
        <translation>Niedźwieżuk</translation>
    </message>
    <message>
        <source>Bugbear Stalker</source>
        <translation>Niedźwieżuk tropiciel</translation>
    </message>
    <message>
        <source>Bugbear Warrior</source>
        <translation>Niedźwieżuk wojownik</translation>
    </message>
    <message>
        <source>Bulette</source>
        <translation>Buleta</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Oparzenie</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Płonie</translation>
    </message>
    <message>
        <source>Burning Hammer</source>
        <translation>Płonący młot</translation>
    </message>
    <message>
        <source>Burning Hands</source>
        <translation>Płonące dłonie</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it while in range. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Parzy każdego, kto dotyka jednego widocznego wyrobu z metalu; w kolejnych turach powtarza to akcja dodatkowa, o ile jest w zasięgu. Poparzony, który go trzyma lub nosi, bez udanego rzutu na Kondycję upuszcza go, jeśli może. Jeśli go zatrzyma, ma utrudnienie w atakach i testach do następnej tury czarującego.</translation>
    </message>
    <message>
        <source>Burns whoever touches one crafted metal object in sight; a bonus action on later turns repeats it. A burned holder or wearer makes a Constitution save or drops it if able. If it keeps the object, its attacks and checks have disadvantage until the caster&apos;s next turn.</source>
        <translation>Parzy każdego, kto dotyka jednego widocznego wyrobu z metalu; w kolejnych turach powtarza to akcja dodatkowa. Poparzony, który go trzyma lub nosi, bez udanego rzutu na Kondycję upuszcza go, jeśli może. Jeśli go zatrzyma, ma utrudnienie w atakach i testach do następnej tury czarującego.</translation>
    </message>
    <message>
        <source>Burst of Ingenuity</source>
        <translation>Przebłysk pomysłowości</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It keeps its hit points, Hit Dice, alignment, speech, proficiencies, mental scores, Legendary Resistance, lair actions and this action. All else comes from the new shape, bar class features and legendary actions.</source>
        <translation>Magicznie zmienia się w humanoida lub bestię o wyzwaniu nie wyższym niż własne albo wraca do siebie, także po śmierci. Ekwipunek wtapia się lub zostaje na nim. Zachowuje punkty życia, kości wytrzymałości, charakter, mowę, biegłości, cechy umysłowe, Legendarną odporność, akcje leża i tę akcję. Resztę bierze z nowej postaci, poza zdolnościami klasowymi i akcjami legendarnymi.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and other actions, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech, and its Bite if the shape can bite.</source>
        <translation>Magicznie zmienia się w humanoida lub bestię o wyzwaniu nie wyższym niż własne albo wraca do siebie, także po śmierci. Ekwipunek wtapia się lub zostaje na nim. Przejmuje KP, szybkości, Siłę, Zręczność i inne akcje postaci oraz to, czego mu brak, poza zdolnościami klasowymi, akcjami legendarnymi i leża. Zachowuje mowę, a także Ugryzienie, jeśli postać gryzie.</translation>
    </message>
    <message>
        <source>By magic it becomes a humanoid or beast of its CR or lower, or itself again, as it also does on death. Gear merges or stays worn. It takes the shape&apos;s AC, speeds, Str, Dex and senses, plus whatever it lacks bar class features and legendary or lair actions. It keeps speech and all else.</source>
        <translation>Magicznie zmienia się w humanoida lub bestię o wyzwaniu nie wyższym niż własne albo wraca do siebie, także po śmierci. Ekwipunek wtapia się lub zostaje na nim. Przejmuje KP, szybkości, Siłę, Zręczność i zmysły postaci oraz to, czego mu brak, poza zdolnościami klasowymi, akcjami legendarnymi i leża. Zachowuje mowę i całą resztę.</translation>
    </message>
    <message>
        <source>Cacophony</source>
        <translation>Kakofonia</translation>
    </message>
    <message>
        <source>Call Lightning</source>
        <translation>Wezwanie błyskawicy</translation>
    </message>
    <message>
        <source>Calm Emotions</source>
        <translation>Wyciszenie emocji</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Wielbłąd</translation>
    </message>
    <message>
        <source>Cannot act until it has lost that many actions. End it when it has.</source>
        <translation>Nie może działać, dopóki nie straci tylu akcji. Wtedy zakończ ten stan.</translation>
    </message>
    <message>
        <source>Cannot act, and is blinded, prone and off-guard, with a status penalty of 4 to AC, Reflex and Perception.</source>
        <translation>Nie może działać, jest oślepiony, powalony i odsłonięty, z karą stanu 4 do KP, Refleksu i Percepcji.</translation>
    </message>
    <message>
        <source>Cannot move or use both hands. Attacks -2 and Dexterity -4.</source>
        <translation>Nie może się ruszać ani używać obu rąk. Ataki -2 i Zręczność -4.</translation>
    </message>
    <message>
        <source>Cannot move, and can do little but try to get free. AC -4, and no Dexterity bonus to it.</source>
        <translation>Nie może się ruszać i może najwyżej próbować się uwolnić. KP -4 i bez premii ze Zręczności.</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Sztuczka</translation>
    </message>
    <message>
        <source>Captain&apos;s Charm</source>
        <translation>Urok kapitana</translation>
    </message>
    <message>
        <source>Cast a Spell</source>
        <translation>Rzucenie czaru</translation>
    </message>
    <message>
        <source>Cast on being damaged by a creature in sight and in range; that creature is the target.</source>
        <translation>Rzucane po otrzymaniu obrażeń od widocznej istoty w zasięgu; to ona jest celem.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast with components. On a failure its spell fizzles and the action is lost, but it keeps the slot.</source>
        <translation>Rzucane na widok istoty rzucającej czar z komponentami. Przy porażce jej czar zawodzi i akcja przepada, ale komórka zostaje.</translation>
    </message>
    <message>
        <source>Cast on seeing a creature cast. Its spell fails if no higher than the slot used; otherwise it takes a spellcasting ability check, DC 10 + that spell&apos;s level.</source>
        <translation>Rzucane na widok istoty rzucającej czar. Jej czar zawodzi, jeśli nie przewyższa użytej komórki; inaczej potrzeba testu cechy bazowej o ST 10 + poziom tamtego czaru.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. After each burn, a Constitution save can end the spell. The burn also gains 1d6 per extra slot level.</source>
        <translation>Rzucany tuż po trafieniu bronią do walki wręcz lub bez broni, dodaje się do obrażeń. Po każdym oparzeniu rzut na Kondycję może zakończyć czar. Oparzenie też rośnie o 1d6 za wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit, adding to its damage. The target glows brightly for 5 ft. and invisibility does not help it.</source>
        <translation>Rzucany tuż po trafieniu bronią do walki wręcz lub bez broni, dodaje się do obrażeń. Cel jasno świeci na 5 stóp i niewidzialność mu nie pomaga.</translation>
    </message>
    <message>
        <source>Cast right after a melee weapon or unarmed hit; the damage is part of that attack. Fiends and undead take 1d8 more.</source>
        <translation>Rzucane tuż po trafieniu bronią do walki wręcz lub bez broni; obrażenia są częścią ataku. Czarty i nieumarli otrzymują o 1d8 więcej.</translation>
    </message>
    <message>
        <source>Cast right after a weapon hit. Large and bigger targets save with advantage. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. A creature in reach may try too. Each higher slot level adds 1d6 damage.</source>
        <translation>Rzucane tuż po trafieniu bronią. Duże i większe cele rzucają z ułatwieniem. Uwolnienie wymaga akcji i testu Siły (Atletyka) przeciw ST czaru. Próbować może też istota w zasięgu. Każdy wyższy poziom komórki dodaje 1d6 obrażeń.</translation>
    </message>
    <message>
        <source>Cast when hit by an attack, against which it already counts, or when targeted by Magic Missile, which it stops.</source>
        <translation>Rzucana po trafieniu atakiem, przeciw któremu już działa, lub przeciw czarowi Magiczny pocisk, który zatrzymuje.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Rzucane, gdy czarujący lub istota spada. Do 5 spadających istot opada o 60 stóp na rundę i ląduje bez obrażeń; lądowanie kończy dla nich czar.</translation>
    </message>
    <message>
        <source>Cast when the caster or a creature in sight falls. Up to 5 falling creatures sink 60 feet a round and land unhurt; landing ends it for each.</source>
        <translation>Rzucane, gdy czarujący lub widoczna istota spada. Do 5 spadających istot opada o 60 stóp na rundę i ląduje bez obrażeń; lądowanie kończy dla nich czar.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Celestial Restoration</source>
        <translation>Niebiańskie odrodzenie</translation>
    </message>
    <message>
        <source>Celestial, Common</source>
        <translation>niebiański, wspólny</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 120 ft.</source>
        <translation>niebiański, elfi, leśny, telepatia 120 stóp</translation>
    </message>
    <message>
        <source>Celestial, Elvish, Sylvan, telepathy 60 ft.</source>
        <translation>niebiański, elfi, leśny, telepatia 60 stóp</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Elvish, Sylvan (does not speak them)</source>
        <translation>niebiański; rozumie: wspólny, elfi, leśny (nie mówi nimi)</translation>
    </message>
    <message>
        <source>Celestial; understands Common, Primordial (Auran) (does not speak them)</source>
        <translation>niebiański; rozumie: wspólny, pierwotny (powietrzny) (nie mówi nimi)</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them hit by a melee spell attack goes to its home plane unless it makes a Charisma save.</source>
        <translation>Niebianie, żywiołaki, fey, czarty i nieumarli atakują czarującego z utrudnieniem. Akcja zużywa czar: dotyk uwalnia kogoś od ich zauroczenia, strachu lub opętania; albo jeden z nich, trafiony atakiem czarem wręcz, wraca na swój plan, jeśli nie zda rzutu na Charyzmę.</translation>
    </message>
    <message>
        <source>Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell: a touch frees someone from their charm, fear or possession; or one of them seen within 5 feet goes to its home plane unless it makes a Charisma save.</source>
        <translation>Niebianie, żywiołaki, fey, czarty i nieumarli atakują czarującego z utrudnieniem. Akcja zużywa czar: dotyk uwalnia kogoś od ich zauroczenia, strachu lub opętania; albo jeden z nich, widoczny do 5 stóp, wraca na swój plan, jeśli nie zda rzutu na Charyzmę.</translation>
    </message>
    <message>
        <source>Centaur</source>
        <translation>Centaur</translation>
    </message>
    <message>
        <source>Centaur Trooper</source>
        <translation>Centaur żołnierz</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Łańcuch</translation>
    </message>
    <message>
        <source>Chain Devil</source>
        <translation>Diabeł łańcuchowy</translation>
    </message>
    <message>
        <source>Chain Lightning</source>
        <translation>Łańcuch błyskawic</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Zmiana kształtu</translation>
    </message>
    <message>
        <source>Changes how the caster and its gear look: height by up to 1 foot, same limbs. Touch gives it away; so does an action with an Investigation check against the spell&apos;s DC.</source>
        <translation>Zmienia wygląd czarującego i ekwipunku: wzrost najwyżej o 1 stopę, te same kończyny. Zdradza go dotyk albo akcja z testem Śledztwa przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Channel Negative Energy</source>
        <translation>Ukierunkowanie negatywnej energii</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Szarża</translation>
    </message>
    <message>
        <source>Charged Tendril</source>
        <translation>Naładowane pnącze</translation>
    </message>
    <message>
        <source>Charging Horn</source>
        <translation>Szarża rogiem</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Zauroczenie</translation>
    </message>
    <message>
        <source>Charm Monster</source>
        <translation>Zauroczenie potwora</translation>
    </message>
    <message>
        <source>Charm Person</source>
        <translation>Zauroczenie osoby</translation>
    </message>
    <message>
        <source>Charmed</source>
        <translation>Zauroczony</translation>
    </message>
    <message>
        <source>Children of the Night</source>
        <translation>Dzieci nocy</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Chłód</translation>
    </message>
    <message>
        <source>Chill Touch</source>
        <translation>Przeszywający dotyk</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chimera</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Kłapnięcie</translation>
    </message>
    <message>
        <source>Choose among celestials, elementals, fey, fiends, undead. They cannot enter (teleporting in takes a Charisma save), attack those inside with disadvantage and cannot charm, frighten or possess them. May be reversed to hold them in. +1 hour per extra slot level. Consumes 100 gp of components.</source>
        <translation>Wybierz spośród niebian, żywiołaków, fey, czartów, nieumarłych. Nie wejdą (teleportacja wymaga rzutu na Charyzmę), atakują będących w środku z utrudnieniem i ich nie zauroczą, nie przerażą ani nie opętają. Można odwrócić, by je uwięzić. +1 godzina za wyższy poziom komórki. Zużywa komponenty za 100 sz.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it loses its action; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Jedna opcja: utrudnienie w testach i rzutach obronnych jednej cechy; utrudnienie w atakach na czarującego; na początku każdej tury rzut na Mądrość albo traci akcję; 1d8 obrażeń nekrotycznych więcej od ataków i czarów czarującego. Komórka 4. poziomu: 10 minut. Bez koncentracji od 5.: 8 godzin; 7.: 24 godziny; 9.: do rozproszenia.</translation>
    </message>
    <message>
        <source>Choose one: disadvantage on one ability&apos;s checks and saves; disadvantage attacking the caster; a Wisdom save as each turn starts, or it must Dodge; 1d8 more necrotic from the caster&apos;s attacks and spells. Slot level 4: 10 minutes. Without concentration from level 5: 8 hours; 7: 24 hours; 9: until dispelled.</source>
        <translation>Jedna opcja: utrudnienie w testach i rzutach obronnych jednej cechy; utrudnienie w atakach na czarującego; na początku każdej tury rzut na Mądrość albo musi wykonać Unik; 1d8 obrażeń nekrotycznych więcej od ataków i czarów czarującego. Komórka 4. poziomu: 10 minut. Bez koncentracji od 5.: 8 godzin; 7.: 24 godziny; 9.: do rozproszenia.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or ending a turn in it deals 2d8 bludgeoning, Strength save for half. Leaving takes an action and an Athletics check against the spell&apos;s DC.</source>
        <translation>Jedna opcja; akcja ją powtarza lub zmienia. Powódź: woda rośnie o 20 stóp albo fala co rundę niesie najwyżej wielkie statki (25% na wywrotkę). Rozstąpienie wody. Zmiana nurtu. Wir (50 stóp szerokości, 25 głębokości): przyciąga pływaków z 25 stóp o 10 stóp; wejście lub koniec tury w nim zadaje 2d8 obrażeń obuchowych, połowę przy udanym rzucie na Siłę. Ucieczka wymaga akcji i testu Atletyki przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Choose one; an action repeats or switches. Flood: water rises 20 feet, or a wave each round carries vessels up to Huge (25% capsize). Part the water. Redirect its flow. Whirlpool (50 feet wide, 25 deep): pulls swimmers within 25 feet 10 feet closer; entering or starting a turn in it deals 2d8 bludgeoning, Strength save for half; failure also traps. Leaving takes an Athletics check against the spell&apos;s DC (if trapped, an action and with disadvantage).</source>
        <translation>Jedna opcja; akcja ją powtarza lub zmienia. Powódź: woda rośnie o 20 stóp albo fala co rundę niesie najwyżej wielkie statki (25% na wywrotkę). Rozstąpienie wody. Zmiana nurtu. Wir (50 stóp szerokości, 25 głębokości): przyciąga pływaków z 25 stóp o 10 stóp; wejście lub początek tury w nim zadaje 2d8 obrażeń obuchowych, połowę przy udanym rzucie na Siłę; porażka też więzi. Ucieczka wymaga testu Atletyki przeciw ST czaru (uwięziony akcją i z utrudnieniem).</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and are proficient, magical and +1 to hit and damage.</source>
        <translation>Jedna opcja; akcja ją zmienia. Skrzela: oddycha pod wodą i pływa z szybkością chodu. Nowy wygląd i głos przy tym samym rozmiarze, kończynach i statystykach. Broń naturalna: ataki bez broni zadają 1d6 obrażeń obuchowych, kłutych lub ciętych i są z biegłością, magiczne, z +1 do trafienia i obrażeń.</translation>
    </message>
    <message>
        <source>Choose one; an action switches. Gills: breathes water and swims at walking speed. New looks and voice, with the same size, limbs and statistics. Natural weapon: unarmed hits do 1d6 (slashing, piercing or bludgeoning) and use the spellcasting modifier to hit and for damage.</source>
        <translation>Jedna opcja; akcja ją zmienia. Skrzela: oddycha pod wodą i pływa z szybkością chodu. Nowy wygląd i głos przy tym samym rozmiarze, kończynach i statystykach. Broń naturalna: ataki bez broni zadają 1d6 obrażeń obuchowych, kłutych lub ciętych i używają modyfikatora cechy bazowej do trafienia i obrażeń.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. Those fighting the caster&apos;s side save with advantage. Failure: disadvantage on Perception to notice anyone else, while the caster can speak and act and is heard.</source>
        <translation>Wybrane widoczne istoty, które słyszą i dają się zauroczyć. Walczący ze stroną czarującego rzucają z ułatwieniem. Porażka: utrudnienie w Percepcji wobec wszystkich innych, dopóki czarujący może mówić i działać i jest słyszany.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear and can be charmed. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, avoiding plainly deadly hazards, then saves again.</source>
        <translation>Wybrane widoczne istoty, które słyszą i dają się zauroczyć. Akcją dodatkową czarujący wskazuje poziomy kierunek; każda w następnej turze zużywa na niego cały ruch, omijając jawnie śmiertelne zagrożenia, po czym powtarza rzut.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight that can hear. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Wybrane istoty, widoczne i słyszące. Skutek porażki zależy od aktualnych PW. Do 20: śmierć. Do 30: oślepienie, głuchota i ogłuszenie na 1 godzinę. Do 40: oślepienie i głuchota na 10 minut. Do 50: głuchota na 1 minutę. Każdy niebianin, żywiołak, fey lub czart po porażce wraca do domu na 24 godziny; pomaga tylko Życzenie.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. Those fighting the caster&apos;s side always succeed. Failure: -10 to Perception, passive too.</source>
        <translation>Wybrane widoczne istoty. Walczący ze stroną czarującego zawsze odnoszą sukces. Porażka: -10 do Percepcji, także pasywnej.</translation>
    </message>
    <message>
        <source>Chosen creatures in sight. With a bonus action the caster names a horizontal direction; each spends all its movement that way next turn, by the safest route, then saves again.</source>
        <translation>Wybrane widoczne istoty. Akcją dodatkową czarujący wskazuje poziomy kierunek; każda w następnej turze zużywa na niego cały ruch, najbezpieczniejszą drogą, po czym powtarza rzut.</translation>
    </message>
    <message>
        <source>Chosen creatures only. Each failed repeat of the save deals 5d10 psychic.</source>
        <translation>Tylko wybrane istoty. Każdy nieudany powtórny rzut zadaje 5d10 psychicznych.</translation>
    </message>
    <message>
        <source>Chosen creatures only. When Incapacitated ends, a second failed save leaves it Unconscious for the duration. Those who never sleep or are immune to Exhaustion pass. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Tylko wybrane istoty. Na koniec obezwładnienia druga porażka odbiera przytomność do końca czaru. Kto nie sypia lub jest niepodatny na wyczerpanie, zdaje. Budzą obrażenia lub akcja sąsiada.</translation>
    </message>
    <message>
        <source>Chosen creatures. A failure goes by current hit points. Up to 20: dies. Up to 30: 1 hour stunned, blinded and deafened. Up to 40: blinded and deafened for 10 minutes. Up to 50: deafened for 1 minute. Any celestial, elemental, fey or fiend that fails is sent home for 24 hours, barring Wish.</source>
        <translation>Wybrane istoty. Skutek porażki zależy od aktualnych PW. Do 20: śmierć. Do 30: oślepienie, głuchota i ogłuszenie na 1 godzinę. Do 40: oślepienie i głuchota na 10 minut. Do 50: głuchota na 1 minutę. Każdy niebianin, żywiołak, fey lub czart po porażce wraca do domu na 24 godziny; pomaga tylko Życzenie.</translation>
    </message>
    <message>
        <source>Chosen types among aberrations, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creature types: no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>Wybrane typy, czyli aberracje, niebianie, żywiołaki, fey, czarty i nieumarli nie mogą wejść ani nikogo w środku zauroczyć, przerazić czy opętać. Do tego jeden efekt dla wybranych typów istot: brak strachu, strach, ciemność, światło dnia, cisza, wspólna mowa, zakaz teleportacji i podróży planarnych, pochowani nie wstają jako nieumarli albo odporność lub podatność na jeden typ obrażeń. Nie może nachodzić na inne. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>Chromatic Orb</source>
        <translation>Barwna kula</translation>
    </message>
    <message>
        <source>Chuul</source>
        <translation>Chuul</translation>
    </message>
    <message>
        <source>Circle of Death</source>
        <translation>Krąg śmierci</translation>
    </message>
    <message>
        <source>Clairvoyance</source>
        <translation>Jasnowidzenie</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>Pazur</translation>
    </message>
    <message>
        <source>Claw Attack</source>
        <translation>Atak pazurem</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>Pazury</translation>
    </message>
    <message>
        <source>Claws as bear or hybrid; the axe as humanoid or hybrid.</source>
        <translation>Pazury jako niedźwiedź lub hybryda; topór jako humanoid lub hybryda.</translation>
    </message>
    <message>
        <source>Claws only while it flies.</source>
        <translation>Pazury tylko w locie.</translation>
    </message>
    <message>
        <source>Clay Golem</source>
        <translation>Golem gliniany</translation>
    </message>
    <message>
        <source>Cloaked Flight</source>
        <translation>Ukryty lot</translation>
    </message>
    <message>
        <source>Cloaker</source>
        <translation>Płaszczowiec</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>Cloud Giant</source>
        <translation>Gigant chmurowy</translation>
    </message>
    <message>
        <source>Cloud of Insects</source>
        <translation>Chmura owadów</translation>
    </message>
    <message>
        <source>Cloudkill</source>
        <translation>Zabójcza chmura</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Pałka</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Niezdarny</translation>
    </message>
    <message>
        <source>Cockatrice</source>
        <translation>Kokatryks</translation>
    </message>
    <message>
        <source>Cold Breath</source>
        <translation>Zionięcie zimnem</translation>
    </message>
    <message>
        <source>Cold Gale</source>
        <translation>Mroźna wichura</translation>
    </message>
    <message>
        <source>Cold damage costs it 20 ft. of speed through its next turn.</source>
        <translation>Obrażenia od zimna zmniejszają jego szybkość o 20 stóp do końca następnej tury.</translation>
    </message>
    <message>
        <source>Cold damage slows it by 20 feet through its next turn.</source>
        <translation>Obrażenia od zimna spowalniają je o 20 stóp do końca jego następnej tury.</translation>
    </message>
    <message>
        <source>Color Spray</source>
        <translation>Kolorowy rozprysk</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Rozkaz</translation>
    </message>
    <message>
        <source>Commanding Presence</source>
        <translation>Władcza obecność</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>wspólny</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in bear form)</source>
        <translation>wspólny (nie mówi jako niedźwiedź)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in boar form)</source>
        <translation>wspólny (nie mówi jako dzik)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in rat form)</source>
        <translation>wspólny (nie mówi jako szczur)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in tiger form)</source>
        <translation>wspólny (nie mówi jako tygrys)</translation>
    </message>
    <message>
        <source>Common (can&apos;t speak in wolf form)</source>
        <translation>wspólny (nie mówi jako wilk)</translation>
    </message>
    <message>
        <source>Common (mute in animal form)</source>
        <translation>wspólny (niemy w postaci zwierzęcia)</translation>
    </message>
    <message>
        <source>Common plus five more languages</source>
        <translation>wspólny i pięć innych języków</translation>
    </message>
    <message>
        <source>Common plus one more language</source>
        <translation>wspólny i jeden inny język</translation>
    </message>
    <message>
        <source>Common plus three more languages</source>
        <translation>wspólny i trzy inne języki</translation>
    </message>
    <message>
        <source>Common plus two more languages</source>
        <translation>wspólny i dwa inne języki</translation>
    </message>
    <message>
        <source>Common plus up to five other languages</source>
        <translation>wspólny oraz do pięciu innych języków</translation>
    </message>
    <message>
        <source>Common, Draconic</source>
        <translation>wspólny, smoczy</translation>
    </message>
    <message>
        <source>Common, Draconic, Sylvan</source>
        <translation>wspólny, smoczy, leśny</translation>
    </message>
    <message>
        <source>Common, Druidic, Elvish, Sylvan</source>
        <translation>wspólny, druidyczny, elfi, leśny</translation>
    </message>
    <message>
        <source>Common, Druidic, Sylvan</source>
        <translation>wspólny, druidyczny, leśny</translation>
    </message>
    <message>
        <source>Common, Elvish, Sylvan</source>
        <translation>wspólny, elfi, leśny</translation>
    </message>
    <message>
        <source>Common, Giant</source>
        <translation>wspólny, gigancki</translation>
    </message>
    <message>
        <source>Common, Giant, Primordial (Aquan)</source>
        <translation>wspólny, gigantów, pierwotny (wodny)</translation>
    </message>
    <message>
        <source>Common, Giant, Winter Wolf</source>
        <translation>wspólny, gigancki, język zimowych wilków</translation>
    </message>
    <message>
        <source>Common, Goblin</source>
        <translation>wspólny, gobliński</translation>
    </message>
    <message>
        <source>Common, Infernal</source>
        <translation>wspólny, piekielny</translation>
    </message>
    <message>
        <source>Common, Orc</source>
        <translation>wspólny, orczy</translation>
    </message>
    <message>
        <source>Common, Primordial (Aquan)</source>
        <translation>wspólny, pierwotny (wodny)</translation>
    </message>
    <message>
        <source>Common, Primordial (Auran)</source>
        <translation>wspólny, pierwotny (powietrzny)</translation>
    </message>
    <message>
        <source>Common, Sphinx</source>
        <translation>wspólny, język sfinksów</translation>
    </message>
    <message>
        <source>Common, Thieves&apos; Cant</source>
        <translation>wspólny, gwara złodziejska</translation>
    </message>
    <message>
        <source>Commoner</source>
        <translation>Plebejusz</translation>
    </message>
    <message>
        <source>Commune</source>
        <translation>Kontakt z bóstwem</translation>
    </message>
    <message>
        <source>Commune with Nature</source>
        <translation>Zjednoczenie z naturą</translation>
    </message>
    <message>
        <source>Comprehend Languages</source>
        <translation>Rozumienie języków</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Przeciskanie się</translation>
    </message>
    <message>
        <source>Compulsion</source>
        <translation>Przymus</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Przesłonięty</translation>
    </message>
    <message>
        <source>Cone of Cold</source>
        <translation>Stożek zimna</translation>
    </message>
    <message>
        <source>Confer Fire Resistance</source>
        <translation>Użyczenie odporności na ogień</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Zdezorientowany</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Zamęt</translation>
    </message>
    <message>
        <source>Conjure Animals</source>
        <translation>Przywołanie zwierząt</translation>
    </message>
    <message>
        <source>Conjure Celestial</source>
        <translation>Przywołanie niebianina</translation>
    </message>
    <message>
        <source>Conjure Elemental</source>
        <translation>Przywołanie żywiołaka</translation>
    </message>
    <message>
        <source>Conjure Fey</source>
        <translation>Przywołanie fey</translation>
    </message>
    <message>
        <source>Conjure Infernal Chain</source>
        <translation>Przywołanie piekielnego łańcucha</translation>
    </message>
    <message>
        <source>Conjure Minor Elementals</source>
        <translation>Przywołanie mniejszych żywiołaków</translation>
    </message>
    <message>
        <source>Conjure Woodland Beings</source>
        <translation>Przywołanie leśnych istot</translation>
    </message>
    <message>
        <source>Constrict</source>
        <translation>Duszenie</translation>
    </message>
    <message>
        <source>Constrictor Snake</source>
        <translation>Wąż dusiciel</translation>
    </message>
    <message>
        <source>Constructs save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Konstrukty rzucają z utrudnieniem. Niszczy też luźne niemagiczne obiekty.</translation>
    </message>
    <message>
        <source>Consume Life</source>
        <translation>Pożarcie życia</translation>
    </message>
    <message>
        <source>Consume Memories</source>
        <translation>Pożarcie wspomnień</translation>
    </message>
    <message>
        <source>Contact Other Plane</source>
        <translation>Kontakt z innym planem</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Zaraza</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Warunkowanie</translation>
    </message>
    <message>
        <source>Continual Flame</source>
        <translation>Wieczny płomień</translation>
    </message>
    <message>
        <source>Control Water</source>
        <translation>Kontrola wody</translation>
    </message>
    <message>
        <source>Control Weather</source>
        <translation>Kontrola pogody</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20 and the caster; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; one feat swapped; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Kopiuje czar do 8. poziomu bez wymagań. Albo: niemagiczny obiekt do 25000 sz i 300 stóp; pełne leczenie i Większe przywrócenie dla 20 i czarującego; jedna trwała odporność dla 10; niepodatność na jeden efekt dla 10 na 8 godzin; wymiana atutu; przerzut z ostatniej rundy z ułatwieniem lub utrudnieniem; lub co dopuści MP. To wyczerpuje: do długiego odpoczynku każdy czar zadaje czarującemu 1d10 nieuchronnych nekrotycznych na poziom, Siła wynosi 3 przez 2d4 dni (dzień odpoczynku liczy się za 2) i jest 33% szans na utratę tego czaru na zawsze.</translation>
    </message>
    <message>
        <source>Copies any spell up to level 8, free of requirements. Or: a mundane object up to 25000 gp and 300 ft.; full healing and Greater Restoration for 20; one lasting resistance for 10; immunity to one effect for 10 for 8 hours; a reroll from the last round, with advantage or disadvantage; or what the GM allows. These strain the caster: until a long rest each spell deals it 1d10 unpreventable necrotic per level, Strength is 3 for 2d4 days (a day&apos;s rest counts as 2), and a 33% chance never to cast this again.</source>
        <translation>Kopiuje czar do 8. poziomu bez wymagań. Albo: niemagiczny obiekt do 25000 sz i 300 stóp; pełne leczenie i Większe przywrócenie dla 20; jedna trwała odporność dla 10; niepodatność na jeden efekt dla 10 na 8 godzin; przerzut z ostatniej rundy z ułatwieniem lub utrudnieniem; lub co dopuści MP. To wyczerpuje: do długiego odpoczynku każdy czar zadaje czarującemu 1d10 nieuchronnych nekrotycznych na poziom, Siła wynosi 3 przez 2d4 dni (dzień odpoczynku liczy się za 2) i jest 33% szans na utratę tego czaru na zawsze.</translation>
    </message>
    <message>
        <source>Copper Dragon Wyrmling</source>
        <translation>Pisklę miedzianego smoka</translation>
    </message>
    <message>
        <source>Corrode Metal</source>
        <translation>Korozja metalu</translation>
    </message>
    <message>
        <source>Corrosive Form</source>
        <translation>Żrąca postać</translation>
    </message>
    <message>
        <source>Corrupting Touch</source>
        <translation>Plugawy dotyk</translation>
    </message>
    <message>
        <source>Couatl</source>
        <translation>Couatl</translation>
    </message>
    <message>
        <source>Counterspell</source>
        <translation>Przeciwzaklęcie</translation>
    </message>
    <message>
        <source>Coven Magic</source>
        <translation>Magia sabatu</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground and does not burn. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Pokrywa kwadrat ziemi o boku 10 stóp i jest niepalny. Obszar jest trudnym terenem. Istota rzuca przy rzuceniu czaru, przy wejściu i gdy kończy tam turę.</translation>
    </message>
    <message>
        <source>Covers a 10-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there.</source>
        <translation>Pokrywa kwadrat ziemi o boku 10 stóp. Obszar jest trudnym terenem. Istota rzuca przy rzuceniu czaru, przy wejściu i gdy kończy tam turę.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves at the casting, on entering and on ending its turn there. A creature saves at most once a turn. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Pokrywa kwadrat ziemi o boku 20 stóp. Obszar jest trudnym terenem. Istota rzuca przy rzuceniu czaru, przy wejściu i gdy kończy tam turę. Istota rzuca najwyżej raz na turę. Uwolnienie wymaga akcji i testu Siły (Atletyka) przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. A creature saves on first entering in a turn or starting its turn there; one already held just takes the damage. An action and a Strength or Dexterity check against the spell&apos;s DC frees it.</source>
        <translation>Pokrywa kwadrat ziemi o boku 20 stóp. Obszar jest trudnym terenem. Istota rzuca, gdy pierwszy raz w turze tam wejdzie lub zacznie turę; już skrępowana po prostu otrzymuje obrażenia. Uwalnia ją akcja i test Siły lub Zręczności przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save, never the caster. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC.</source>
        <translation>Pokrywa kwadrat ziemi o boku 20 stóp. Obszar jest trudnym terenem. Rzucają tylko obecni tam przy rzuceniu czaru, nigdy czarujący. Uwolnienie wymaga akcji i testu Siły (Atletyka) przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Covers a 20-foot square of ground. The area is difficult terrain. Only those there at the casting save. Breaking free takes an action and a Strength check against the spell&apos;s DC.</source>
        <translation>Pokrywa kwadrat ziemi o boku 20 stóp. Obszar jest trudnym terenem. Rzucają tylko obecni tam przy rzuceniu czaru. Uwolnienie wymaga akcji i testu Siły przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Cowering</source>
        <translation>Skulony</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krab</translation>
    </message>
    <message>
        <source>Create Food and Water</source>
        <translation>Stworzenie jedzenia i wody</translation>
    </message>
    <message>
        <source>Create Specter</source>
        <translation>Stworzenie widma</translation>
    </message>
    <message>
        <source>Create Undead</source>
        <translation>Stworzenie nieumarłego</translation>
    </message>
    <message>
        <source>Create Whirlwind</source>
        <translation>Stworzenie wiru</translation>
    </message>
    <message>
        <source>Create or Destroy Water</source>
        <translation>Stworzenie lub zniszczenie wody</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Kreacja</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending a turn within an object deals it 1d10 force damage.</source>
        <translation>Stworzenia i przedmioty to dla niego tylko trudny teren. Koniec tury w przedmiocie zadaje mu 1d10 obrażeń od mocy.</translation>
    </message>
    <message>
        <source>Creatures and objects are only difficult terrain to it. Ending its turn in an object deals it 1d10 force.</source>
        <translation>Stworzenia i przedmioty to dla niego tylko trudny teren. Kończąc turę w przedmiocie, otrzymuje 1d10 od mocy.</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Krokodyl</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Miażdżenie</translation>
    </message>
    <message>
        <source>Cult Fanatic</source>
        <translation>Fanatyk kultu</translation>
    </message>
    <message>
        <source>Cultist</source>
        <translation>Kultysta</translation>
    </message>
    <message>
        <source>Cultist Fanatic</source>
        <translation>Fanatyczny kultysta</translation>
    </message>
    <message>
        <source>Cunning Action</source>
        <translation>Sprytna akcja</translation>
    </message>
    <message>
        <source>Cure Wounds</source>
        <translation>Leczenie ran</translation>
    </message>
    <message>
        <source>Cursed Touch</source>
        <translation>Przeklęty dotyk</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Sztylet</translation>
    </message>
    <message>
        <source>Damage Transfer</source>
        <translation>Przeniesienie obrażeń</translation>
    </message>
    <message>
        <source>Damage of 10 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Obrażenia nie większe niż 10, które by go powaliły, zostawiają mu 1 punkt życia.</translation>
    </message>
    <message>
        <source>Damage of 14 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Obrażenia nie większe niż 14, które by go powaliły, zostawiają mu 1 punkt życia.</translation>
    </message>
    <message>
        <source>Damage of 7 or less that would drop it leaves it at 1 hit point.</source>
        <translation>Obrażenia nie większe niż 7, które by go powaliły, zostawiają mu 1 punkt życia.</translation>
    </message>
    <message>
        <source>Damage to it is split evenly with the creature it is wrapped around; its own half rounds down.</source>
        <translation>Obrażenia dzieli po równo ze stworzeniem, które owija; jego połowę zaokrągla się w dół.</translation>
    </message>
    <message>
        <source>Damage wakes the sleeper, as does another creature&apos;s action. Both of its breaths share one use and one recharge.</source>
        <translation>Śpiącego budzą obrażenia lub akcja innego stworzenia. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>Dancing Lights</source>
        <translation>Tańczące światła</translation>
    </message>
    <message>
        <source>Dark Devotion</source>
        <translation>Mroczne oddanie</translation>
    </message>
    <message>
        <source>Darkmantle</source>
        <translation>Mrokowiec</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Ciemność</translation>
    </message>
    <message>
        <source>Darkness Aura</source>
        <translation>Aura ciemności</translation>
    </message>
    <message>
        <source>Darkvision</source>
        <translation>Widzenie w ciemności</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Światło dnia</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Zamroczony</translation>
    </message>
    <message>
        <source>Dazzled</source>
        <translation>Olśniony</translation>
    </message>
    <message>
        <source>Deadly Leap</source>
        <translation>Zabójczy skok</translation>
    </message>
    <message>
        <source>Deafened</source>
        <translation>Głuchy</translation>
    </message>
    <message>
        <source>Deafened, it loses its blindsight.</source>
        <translation>Gdy ogłuchnie, traci ślepowidzenie.</translation>
    </message>
    <message>
        <source>Death Burst</source>
        <translation>Pośmiertny wybuch</translation>
    </message>
    <message>
        <source>Death Dog</source>
        <translation>Pies śmierci</translation>
    </message>
    <message>
        <source>Death Glare</source>
        <translation>Zabójcze spojrzenie</translation>
    </message>
    <message>
        <source>Death Throes</source>
        <translation>Agonia</translation>
    </message>
    <message>
        <source>Death Ward</source>
        <translation>Osłona przed śmiercią</translation>
    </message>
    <message>
        <source>Deathless Agility</source>
        <translation>Nieśmiertelna zwinność</translation>
    </message>
    <message>
        <source>Deathless Strike</source>
        <translation>Nieśmiertelny cios</translation>
    </message>
    <message>
        <source>Deathly Teleport</source>
        <translation>Zabójcza teleportacja</translation>
    </message>
    <message>
        <source>Deception</source>
        <translation>Oszustwo</translation>
    </message>
    <message>
        <source>Deep Gnome (Svirfneblin)</source>
        <translation>Głębinowy gnom (svirfneblin)</translation>
    </message>
    <message>
        <source>Deep Speech, Undercommon</source>
        <translation>głębinowa mowa, podwspólny</translation>
    </message>
    <message>
        <source>Deep Speech, telepathy 120 ft.</source>
        <translation>głębinowa mowa, telepatia 120 stóp</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Jeleń</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. Cast on an unattended object, it moves with it and can be covered.</source>
        <translation>Nie przebija jej widzenie w ciemności ani zwykłe światło; rozprasza nachodzące czary światła do 2. poziomu. Rzucona na wolny przedmiot porusza się z nim i można ją zakryć.</translation>
    </message>
    <message>
        <source>Defeats darkvision and ordinary light, and dispels overlapping light spells up to level 2. It reaches around corners. Cast on a held or unattended object, it moves with it and can be covered.</source>
        <translation>Nie przebija jej widzenie w ciemności ani zwykłe światło; rozprasza nachodzące czary światła do 2. poziomu. Sięga za rogi. Rzucona na trzymany lub wolny przedmiot porusza się z nim i można ją zakryć.</translation>
    </message>
    <message>
        <source>Deflect Missile</source>
        <translation>Odbicie pocisku</translation>
    </message>
    <message>
        <source>Delayed Blast Fireball</source>
        <translation>Opóźniona kula ognia</translation>
    </message>
    <message>
        <source>Demiplane</source>
        <translation>Półplan</translation>
    </message>
    <message>
        <source>Demonic Restoration</source>
        <translation>Demoniczne odrodzenie</translation>
    </message>
    <message>
        <source>Demons are exempt.</source>
        <translation>Nie działa na demony.</translation>
    </message>
    <message>
        <source>Destroy Metal</source>
        <translation>Zniszczenie metalu</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Wykrycie</translation>
    </message>
    <message>
        <source>Detect Evil and Good</source>
        <translation>Wykrycie dobra i zła</translation>
    </message>
    <message>
        <source>Detect Magic</source>
        <translation>Wykrycie magii</translation>
    </message>
    <message>
        <source>Detect Poison and Disease</source>
        <translation>Wykrycie trucizny i choroby</translation>
    </message>
    <message>
        <source>Detect Thoughts</source>
        <translation>Wykrycie myśli</translation>
    </message>
    <message>
        <source>Deva</source>
        <translation>Dewa</translation>
    </message>
    <message>
        <source>Devil&apos;s Sight</source>
        <translation>Diabelski wzrok</translation>
    </message>
    <message>
        <source>Devilish Claw</source>
        <translation>Diabelski pazur</translation>
    </message>
    <message>
        <source>Dexterity saves for half damage give it none on a success and half on a failure. This stops while it is Incapacitated.</source>
        <translation>Rzut na Zręczność o połowę obrażeń daje mu zero przy sukcesie i połowę przy porażce. Nie działa, gdy jest obezwładnione.</translation>
    </message>
    <message>
        <source>Diabolical Restoration</source>
        <translation>Diabelskie odrodzenie</translation>
    </message>
    <message>
        <source>Difficult terrain never slows it, and magic cannot slow or restrain it. For 5 ft. of movement it slips a grapple or mundane bonds.</source>
        <translation>Trudny teren go nie spowalnia, a magia nie może go spowolnić ani skrępować. Za 5 stóp ruchu wymyka się z chwytu lub zwykłych więzów.</translation>
    </message>
    <message>
        <source>Dimension Door</source>
        <translation>Drzwi przez wymiary</translation>
    </message>
    <message>
        <source>Dire Wolf</source>
        <translation>Złowieszczy wilk</translation>
    </message>
    <message>
        <source>Disadvantage on initiative.</source>
        <translation>Utrudnienie w inicjatywie.</translation>
    </message>
    <message>
        <source>Disguise Self</source>
        <translation>Przebranie siebie</translation>
    </message>
    <message>
        <source>Disguises any visible creatures and their gear: height within 1 ft., same layout of limbs. Only an unwilling creature saves. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes it too.</source>
        <translation>Maskuje dowolne widoczne istoty z ekwipunkiem: wzrost inny o 1 stopę, ten sam układ kończyn. Rzut wykonuje tylko niechętna istota. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Dotyk również.</translation>
    </message>
    <message>
        <source>Disguises land (not its overall shape) and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Dla wszystkich zmysłów zmienia teren (nie ogólny kształt) i budowle, nie istoty, w kwadracie o boku 1 mili. Może dodać lub usunąć trudny teren. Prawdziwe widzenie ją przenika, lecz pozostaje namacalna.</translation>
    </message>
    <message>
        <source>Disguises land and buildings, not creatures, to all senses in a 1 mile square. Can add or remove difficult terrain. Truesight sees through it but still feels it.</source>
        <translation>Dla wszystkich zmysłów zmienia teren i budowle, nie istoty, w kwadracie o boku 1 mili. Może dodać lub usunąć trudny teren. Prawdziwe widzenie ją przenika, lecz pozostaje namacalna.</translation>
    </message>
    <message>
        <source>Disintegrate</source>
        <translation>Dezintegracja</translation>
    </message>
    <message>
        <source>Dispel Evil and Good</source>
        <translation>Rozproszenie dobra i zła</translation>
    </message>
    <message>
        <source>Dispel Magic</source>
        <translation>Rozproszenie magii</translation>
    </message>
    <message>
        <source>Disrupt Life</source>
        <translation>Zakłócenie życia</translation>
    </message>
    <message>
        <source>Dissolving Pseudopod</source>
        <translation>Żrąca nibynóżka</translation>
    </message>
    <message>
        <source>Dissonant Whispers</source>
        <translation>Fałszywe podszepty</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Wieszczenie</translation>
    </message>
    <message>
        <source>Divination and scrying miss the target: someone willing, or an object or place of up to 10 ft. Consumes 25 gp of components.</source>
        <translation>Wieszczenie i wróżenie omija chętną istotę albo miejsce lub obiekt do 10 stóp. Zużywa komponenty za 25 sz.</translation>
    </message>
    <message>
        <source>Divine Aid</source>
        <translation>Boska pomoc</translation>
    </message>
    <message>
        <source>Divine Awareness</source>
        <translation>Boska świadomość</translation>
    </message>
    <message>
        <source>Divine Eminence</source>
        <translation>Boski majestat</translation>
    </message>
    <message>
        <source>Divine Favor</source>
        <translation>Boska przychylność</translation>
    </message>
    <message>
        <source>Divine Smite</source>
        <translation>Boskie ugodzenie</translation>
    </message>
    <message>
        <source>Divine Word</source>
        <translation>Boskie słowo</translation>
    </message>
    <message>
        <source>Djinni</source>
        <translation>Dżin</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Unik</translation>
    </message>
    <message>
        <source>Does nothing but watch, with -4 to skills used as reactions. A clear threat ends this.</source>
        <translation>Tylko patrzy, z -4 do umiejętności używanych jako reakcje. Wyraźne zagrożenie to kończy.</translation>
    </message>
    <message>
        <source>Dominate Beast</source>
        <translation>Dominacja nad bestią</translation>
    </message>
    <message>
        <source>Dominate Mind</source>
        <translation>Dominacja nad umysłem</translation>
    </message>
    <message>
        <source>Dominate Monster</source>
        <translation>Dominacja nad potworem</translation>
    </message>
    <message>
        <source>Dominate Person</source>
        <translation>Dominacja nad osobą</translation>
    </message>
    <message>
        <source>Donkey</source>
        <translation>Osioł</translation>
    </message>
    <message>
        <source>Doomed</source>
        <translation>Skazany</translation>
    </message>
    <message>
        <source>Doppelganger</source>
        <translation>Sobowtórniak</translation>
    </message>
    <message>
        <source>Draconic</source>
        <translation>smoczy</translation>
    </message>
    <message>
        <source>Draconic Origin</source>
        <translation>Smocze pochodzenie</translation>
    </message>
    <message>
        <source>Draconic, Primordial (Aquan)</source>
        <translation>smoczy, pierwotny (wodny)</translation>
    </message>
    <message>
        <source>Draft Horse</source>
        <translation>Koń pociągowy</translation>
    </message>
    <message>
        <source>Dragging a grappled creature does not slow it.</source>
        <translation>Wleczenie pochwyconego stworzenia go nie spowalnia.</translation>
    </message>
    <message>
        <source>Dragon Turtle</source>
        <translation>Smoczy żółw</translation>
    </message>
    <message>
        <source>Dragon&apos;s Breath</source>
        <translation>Smoczy oddech</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Wycieńczony</translation>
    </message>
    <message>
        <source>Draining Kiss</source>
        <translation>Wysysający pocałunek</translation>
    </message>
    <message>
        <source>Draining Swipe</source>
        <translation>Wysysające smagnięcie</translation>
    </message>
    <message>
        <source>Dread Command</source>
        <translation>Straszliwy rozkaz</translation>
    </message>
    <message>
        <source>Dreadful Glare</source>
        <translation>Straszliwe spojrzenie</translation>
    </message>
    <message>
        <source>Dream</source>
        <translation>Sen</translation>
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
        <translation>Cel sprowadzony tą trucizną do 0 punktów życia jest stabilny, lecz przez 1 godzinę zatruty i sparaliżowany, nawet po uleczeniu.</translation>
    </message>
    <message>
        <source>Dropped to 0 hit points, it stays at 1 if it passes a Con save, DC 5 plus the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Sprowadzony do 0 punktów życia zostaje z 1, jeśli zda rzut na Kondycję o ST 5 plus obrażenia. Światłość i trafienia krytyczne nie dają rzutu.</translation>
    </message>
    <message>
        <source>Dropped to 0, it stays at 1 on a Constitution save of DC 5 + the damage. Radiant damage and critical hits allow no save.</source>
        <translation>Sprowadzone do 0 zostaje z 1, jeśli zda rzut na Kondycję o ST 5 + obrażenia. Nie dotyczy obrażeń od światłości i trafień krytycznych.</translation>
    </message>
    <message>
        <source>Drops what it holds and flees, or cowers. Saves and checks are at -2.</source>
        <translation>Upuszcza to, co trzyma, i ucieka albo się kuli. Rzuty obronne i testy mają -2.</translation>
    </message>
    <message>
        <source>Drops what it holds and takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Upuszcza to, co trzyma, i nie wykonuje akcji. KP -2 i bez premii ze Zręczności.</translation>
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
        <translation>Druidyzm</translation>
    </message>
    <message>
        <source>Druidic plus any two languages</source>
        <translation>druidyczny oraz dwa dowolne języki</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>Driada</translation>
    </message>
    <message>
        <source>Duergar</source>
        <translation>Duergar</translation>
    </message>
    <message>
        <source>Duergar Resilience</source>
        <translation>Wytrzymałość duergarów</translation>
    </message>
    <message>
        <source>Dust Mephit</source>
        <translation>Mefit pyłu</translation>
    </message>
    <message>
        <source>Dwarvish, Undercommon</source>
        <translation>krasnoludzki, podwspólny</translation>
    </message>
    <message>
        <source>Each 5 feet moved in water, or gallon thrown on it, deals it 1d6 cold damage.</source>
        <translation>Każde 5 stóp ruchu w wodzie lub wylany na nie galon zadaje mu 1d6 obrażeń od zimna.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature in range.</source>
        <translation>Każdy promień ma własny rzut ataku i może celować w dowolną istotę w zasięgu.</translation>
    </message>
    <message>
        <source>Each beam has its own attack roll and may strike any creature or object in range.</source>
        <translation>Każdy promień ma własny rzut ataku i może celować w dowolną istotę lub przedmiot w zasięgu.</translation>
    </message>
    <message>
        <source>Each failed repeat of the save deals 4d10 psychic.</source>
        <translation>Każdy nieudany powtórny rzut zadaje 4d10 psychicznych.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 1d10 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Każde kolejne trafienie tym atakiem zwiększa utratę z rany o 1d10. Zamyka ją magiczne leczenie lub akcja z testem Medycyny ST 12.</translation>
    </message>
    <message>
        <source>Each further hit with this attack adds 3d6 to the wound&apos;s loss. Magical healing closes it, as does an action with a DC 12 Medicine check.</source>
        <translation>Każde kolejne trafienie tym atakiem zwiększa utratę z rany o 3d6. Zamyka ją magiczne leczenie lub akcja z testem Medycyny ST 12.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d4 to the later damage too.</source>
        <translation>Każdy wyższy poziom komórki dodaje 1d4 także do późniejszych obrażeń.</translation>
    </message>
    <message>
        <source>Each higher slot level adds 1d6 to the radiant damage too.</source>
        <translation>Każdy wyższy poziom komórki dodaje 1d6 także do obrażeń od światłości.</translation>
    </message>
    <message>
        <source>Each of the caster&apos;s weapon hits deals 1d4 more radiant.</source>
        <translation>Każde trafienie czarującego bronią zadaje o 1d4 obrażeń od światłości więcej.</translation>
    </message>
    <message>
        <source>Each spell has its usual trigger.</source>
        <translation>Każdy czar ma swój zwykły wyzwalacz.</translation>
    </message>
    <message>
        <source>Each tendril holds one target, whose Str checks and saves have disadvantage. Restrained ends with the grapple.</source>
        <translation>Każda wić trzyma jeden cel, który ma utrudnienie w testach i rzutach na Siłę. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Orzeł</translation>
    </message>
    <message>
        <source>Earth Elemental</source>
        <translation>Żywiołak ziemi</translation>
    </message>
    <message>
        <source>Earth Glide</source>
        <translation>Sunięcie przez ziemię</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Trzęsienie ziemi</translation>
    </message>
    <message>
        <source>Echolocation</source>
        <translation>Echolokacja</translation>
    </message>
    <message>
        <source>Efreeti</source>
        <translation>Ifryt</translation>
    </message>
    <message>
        <source>Either a sound, or a silent image of an object within a 5 ft. cube. An action and an Investigation check against the spell&apos;s DC expose it. Touch exposes an image. Recasting ends it.</source>
        <translation>Dźwięk albo niemy obraz obiektu w sześcianie 5 stóp. Demaskuje to akcja i test Śledztwa przeciw ST czaru. Obraz zdradza też dotyk. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>Eldritch Blast</source>
        <translation>Nieziemskie uderzenie</translation>
    </message>
    <message>
        <source>Eldritch Burst</source>
        <translation>Nieziemski wybuch</translation>
    </message>
    <message>
        <source>Eldritch Restoration</source>
        <translation>Nieziemskie odrodzenie</translation>
    </message>
    <message>
        <source>Elemental Demise</source>
        <translation>Śmierć żywiołu</translation>
    </message>
    <message>
        <source>Elemental Restoration</source>
        <translation>Odrodzenie żywiołu</translation>
    </message>
    <message>
        <source>Elementalism</source>
        <translation>Władanie żywiołami</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Słoń</translation>
    </message>
    <message>
        <source>Elf, Drow</source>
        <translation>Elf, drow</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elitarny</translation>
    </message>
    <message>
        <source>Elk</source>
        <translation>Łoś</translation>
    </message>
    <message>
        <source>Elvish, Sylvan</source>
        <translation>elfi, leśny</translation>
    </message>
    <message>
        <source>Elvish, Undercommon</source>
        <translation>elfi, podwspólny</translation>
    </message>
    <message>
        <source>Enchanting Bow</source>
        <translation>Czarowny łuk</translation>
    </message>
    <message>
        <source>Ends Poisoned and gives advantage on saves against that condition.</source>
        <translation>Usuwa zatrucie i daje ułatwienie w rzutach przeciw zatruciu.</translation>
    </message>
    <message>
        <source>Ends once the target attacks or casts. One more target per extra slot level.</source>
        <translation>Kończy się, gdy cel zaatakuje lub rzuci czar. Dodatkowy cel za każdy wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Ends once the target attacks, deals damage or casts. One more target per extra slot level.</source>
        <translation>Kończy się, gdy cel zaatakuje, zada obrażenia lub rzuci czar. Dodatkowy cel za każdy wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Ends one disease or one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Usuwa jedną chorobę lub jeden ze stanów: Oślepiony, Głuchy, Sparaliżowany, Zatruty.</translation>
    </message>
    <message>
        <source>Ends one of: Blinded, Deafened, Paralyzed, Poisoned.</source>
        <translation>Usuwa jeden ze stanów: Oślepiony, Głuchy, Sparaliżowany, Zatruty.</translation>
    </message>
    <message>
        <source>Ends one poison and gives advantage on saves against that condition.</source>
        <translation>Usuwa jedną truciznę i daje ułatwienie w rzutach przeciw zatruciu.</translation>
    </message>
    <message>
        <source>Enfeebled</source>
        <translation>Osłabiony</translation>
    </message>
    <message>
        <source>Engulf</source>
        <translation>Pochłonięcie</translation>
    </message>
    <message>
        <source>Enhance Ability</source>
        <translation>Wzmocnienie cechy</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Powiększenie</translation>
    </message>
    <message>
        <source>Enlarge/Reduce</source>
        <translation>Powiększenie/Pomniejszenie</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d6+2 instead.</source>
        <translation>Powiększony zadaje zamiast tego 2d6+2.</translation>
    </message>
    <message>
        <source>Enlarged, it deals 2d8+2 instead.</source>
        <translation>Powiększony zadaje zamiast tego 2d8+2.</translation>
    </message>
    <message>
        <source>Enslave</source>
        <translation>Zniewolenie</translation>
    </message>
    <message>
        <source>Ensnaring Strike</source>
        <translation>Pętające uderzenie</translation>
    </message>
    <message>
        <source>Entangle</source>
        <translation>Oplątanie</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Oplątany</translation>
    </message>
    <message>
        <source>Entangling Rope</source>
        <translation>Oplątująca lina</translation>
    </message>
    <message>
        <source>Enthrall</source>
        <translation>Fascynacja</translation>
    </message>
    <message>
        <source>Enthralling Panache</source>
        <translation>Urzekająca brawura</translation>
    </message>
    <message>
        <source>Ephemeral</source>
        <translation>Ulotność</translation>
    </message>
    <message>
        <source>Erinyes</source>
        <translation>Erynia</translation>
    </message>
    <message>
        <source>Escape checks have disadvantage.</source>
        <translation>Testy ucieczki mają utrudnienie.</translation>
    </message>
    <message>
        <source>Escaping takes an action and a Str check. The web can be destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison, psychic and bludgeoning.</source>
        <translation>Ucieczka wymaga akcji i testu Siły. Sieć można zniszczyć: KP 10, 5 punktów życia, podatna na ogień, niewrażliwa na truciznę, psychiczne i obuchowe.</translation>
    </message>
    <message>
        <source>Ethereal Jaunt</source>
        <translation>Eteryczny wypad</translation>
    </message>
    <message>
        <source>Ethereal Sight</source>
        <translation>Eteryczny wzrok</translation>
    </message>
    <message>
        <source>Ethereal Stride</source>
        <translation>Eteryczny krok</translation>
    </message>
    <message>
        <source>Etherealness</source>
        <translation>Eteryczność</translation>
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
        <translation>Uchylanie</translation>
    </message>
    <message>
        <source>Every 10 minutes reshapes soil, not stone, in a square of up to 40 ft., by at most half its side. Too slow to trap anyone; buildings may collapse.</source>
        <translation>Co 10 minut kształtuje ziemię, nie kamień, w kwadracie do 40 stóp, najwyżej o połowę boku. Zbyt wolno, by kogoś uwięzić; budowle mogą runąć.</translation>
    </message>
    <message>
        <source>Every head after the first adds a reaction, for opportunity attacks only.</source>
        <translation>Każda dodatkowa głowa daje reakcję, tylko na ataki okazyjne.</translation>
    </message>
    <message>
        <source>Every head after the first gives another reaction, for opportunity attacks only.</source>
        <translation>Każda głowa poza pierwszą daje kolejną reakcję, tylko na ataki okazyjne.</translation>
    </message>
    <message>
        <source>Exalted Restoration</source>
        <translation>Wzniosłe odrodzenie</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Wyczerpanie</translation>
    </message>
    <message>
        <source>Expeditious Retreat</source>
        <translation>Błyskawiczny odwrót</translation>
    </message>
    <message>
        <source>Eyebite</source>
        <translation>Złe oko</translation>
    </message>
    <message>
        <source>Fabricate</source>
        <translation>Wytworzenie</translation>
    </message>
    <message>
        <source>Faerie Fire</source>
        <translation>Blask faerie</translation>
    </message>
    <message>
        <source>Failing by 5 or more also leaves the target Unconscious while the poison lasts. Damage wakes the sleeper, as does another creature&apos;s action.</source>
        <translation>Porażka o 5 lub więcej pozbawia też cel przytomności na czas zatrucia. Śpiącego budzą obrażenia lub akcja innego stworzenia.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned and Unconscious for 1d10 minutes instead.</source>
        <translation>Porażka o 5 lub więcej oznacza zamiast tego zatrucie i utratę przytomności na 1d10 minut.</translation>
    </message>
    <message>
        <source>Failing by 5 or more means Poisoned for 1 minute, and Unconscious too until damaged.</source>
        <translation>Porażka o 5 lub więcej oznacza zatrucie na 1 minutę, a także nieprzytomność do otrzymania obrażeń.</translation>
    </message>
    <message>
        <source>Failing the save drags the target up to 25 ft. closer.</source>
        <translation>Nieudany rzut przyciąga cel o maksymalnie 25 stóp.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 10 ft. away.</source>
        <translation>Nieudany rzut odpycha cel o 10 stóp.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 30 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Nieudany rzut odpycha cel o 30 stóp. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 40 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Nieudany rzut odpycha cel o 40 stóp. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>Failing the save pushes a target 60 ft. away. Both of its breaths share one use and one recharge.</source>
        <translation>Nieudany rzut odpycha cel o 60 stóp. Oba zionięcia mają wspólne użycie i odnowienie.</translation>
    </message>
    <message>
        <source>Faithful Hound</source>
        <translation>Wierny ogar</translation>
    </message>
    <message>
        <source>False Appearance</source>
        <translation>Zwodniczy wygląd</translation>
    </message>
    <message>
        <source>False Life</source>
        <translation>Fałszywe życie</translation>
    </message>
    <message>
        <source>Fascinated</source>
        <translation>Zafascynowany</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Zmęczony</translation>
    </message>
    <message>
        <source>Faultless Tracker</source>
        <translation>Nieomylny tropiciel</translation>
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
        <translation>Piórkospadanie</translation>
    </message>
    <message>
        <source>Feeblemind</source>
        <translation>Ogłupienie</translation>
    </message>
    <message>
        <source>Feeds 12 creatures; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. Uses up components worth 1000 gp.</source>
        <translation>Karmi 12 istot; korzyści zaczynają się po 1 godzinie jedzenia i trwają 24 godziny. Maksymalne i aktualne PW rosną o 2d10. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>Feeds 12 guests besides the caster; the benefits start after 1 hour of eating and last 24 hours. Maximum and current hit points rise by 2d10. It cures disease and poison, and Wisdom saves have advantage. Uses up components worth 1000 gp.</source>
        <translation>Karmi 12 gości oprócz czarującego; korzyści zaczynają się po 1 godzinie jedzenia i trwają 24 godziny. Maksymalne i aktualne PW rosną o 2d10. Leczy choroby i trucizny i daje ułatwienie w rzutach na Mądrość. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>Fetid Cloud</source>
        <translation>Cuchnąca chmura</translation>
    </message>
    <message>
        <source>Fey Ancestry</source>
        <translation>Fejowe pochodzenie</translation>
    </message>
    <message>
        <source>Fey Charm</source>
        <translation>Fejowy urok</translation>
    </message>
    <message>
        <source>Fiendish Restoration</source>
        <translation>Czarcie odrodzenie</translation>
    </message>
    <message>
        <source>Fiendish Touch</source>
        <translation>Czarci dotyk</translation>
    </message>
    <message>
        <source>Fiery Bolt</source>
        <translation>Ognisty bełt</translation>
    </message>
    <message>
        <source>Fiery Mace</source>
        <translation>Ognista buława</translation>
    </message>
    <message>
        <source>Fiery Rays</source>
        <translation>Ogniste promienie</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire.</source>
        <translation>Wypełnia do 10 połączonych sześcianów o boku 10 stóp. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się.</translation>
    </message>
    <message>
        <source>Fills up to 10 joined cubes of 10 feet each. Unattended flammable objects catch fire. It damages objects, but may spare plants.</source>
        <translation>Wypełnia do 10 połączonych sześcianów o boku 10 stóp. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się. Uszkadza przedmioty, ale może oszczędzić rośliny.</translation>
    </message>
    <message>
        <source>Find Familiar</source>
        <translation>Znalezienie chowańca</translation>
    </message>
    <message>
        <source>Find Steed</source>
        <translation>Znalezienie wierzchowca</translation>
    </message>
    <message>
        <source>Find Traps</source>
        <translation>Wykrycie pułapek</translation>
    </message>
    <message>
        <source>Find the Path</source>
        <translation>Odnalezienie drogi</translation>
    </message>
    <message>
        <source>Finger of Death</source>
        <translation>Palec śmierci</translation>
    </message>
    <message>
        <source>Fire Absorption</source>
        <translation>Wchłanianie ognia</translation>
    </message>
    <message>
        <source>Fire Aura</source>
        <translation>Aura ognia</translation>
    </message>
    <message>
        <source>Fire Bolt</source>
        <translation>Ognisty pocisk</translation>
    </message>
    <message>
        <source>Fire Breath</source>
        <translation>Zionięcie ogniem</translation>
    </message>
    <message>
        <source>Fire Elemental</source>
        <translation>Żywiołak ognia</translation>
    </message>
    <message>
        <source>Fire Form</source>
        <translation>Postać ognia</translation>
    </message>
    <message>
        <source>Fire Giant</source>
        <translation>Gigant ogniowy</translation>
    </message>
    <message>
        <source>Fire Shield</source>
        <translation>Ognista tarcza</translation>
    </message>
    <message>
        <source>Fire Storm</source>
        <translation>Burza ognia</translation>
    </message>
    <message>
        <source>Fire damage gives it disadvantage on attacks and checks through its next turn.</source>
        <translation>Po obrażeniach od ognia ma utrudnienie w atakach i testach do końca swojej następnej tury.</translation>
    </message>
    <message>
        <source>Fire heals it by as much as it would have hurt.</source>
        <translation>Ogień leczy go o tyle, ile zadałby obrażeń.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Kula ognia</translation>
    </message>
    <message>
        <source>First Roar</source>
        <translation>Pierwszy ryk</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Pięść</translation>
    </message>
    <message>
        <source>Flame Blade</source>
        <translation>Płomienne ostrze</translation>
    </message>
    <message>
        <source>Flame Spear</source>
        <translation>Płomienna włócznia</translation>
    </message>
    <message>
        <source>Flame Strike</source>
        <translation>Słup ognia</translation>
    </message>
    <message>
        <source>Flame Sword</source>
        <translation>Płomienny miecz</translation>
    </message>
    <message>
        <source>Flame Whip</source>
        <translation>Płomienny bicz</translation>
    </message>
    <message>
        <source>Flaming Sphere</source>
        <translation>Płomienna kula</translation>
    </message>
    <message>
        <source>Flat-Footed</source>
        <translation>Nieprzygotowany</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Uciekający</translation>
    </message>
    <message>
        <source>Flees if it can. Attacks, saves and checks are at -2.</source>
        <translation>Ucieka, jeśli może. Ataki, rzuty obronne i testy mają -2.</translation>
    </message>
    <message>
        <source>Flesh Golem</source>
        <translation>Golem cielesny</translation>
    </message>
    <message>
        <source>Flesh to Stone</source>
        <translation>Ciało w kamień</translation>
    </message>
    <message>
        <source>Fling</source>
        <translation>Ciśnięcie</translation>
    </message>
    <message>
        <source>Fling may replace any of them.</source>
        <translation>Każdy z nich może zastąpić Ciśnięcie.</translation>
    </message>
    <message>
        <source>Floating Disk</source>
        <translation>Lewitujący dysk</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Latanie</translation>
    </message>
    <message>
        <source>Flyby</source>
        <translation>Przelot</translation>
    </message>
    <message>
        <source>Flying Snake</source>
        <translation>Latający wąż</translation>
    </message>
    <message>
        <source>Flying Sword</source>
        <translation>Latający miecz</translation>
    </message>
    <message>
        <source>Flying out of reach draws no opportunity attacks.</source>
        <translation>Wylatując z zasięgu, nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>Fog Cloud</source>
        <translation>Chmura mgły</translation>
    </message>
    <message>
        <source>For 5 feet of movement it leaps up to 15 feet onto creatures up to Large; all there save. Those who succeed stay standing and are pushed 5 feet.</source>
        <translation>Za 5 stóp ruchu skacze do 15 stóp na najwyżej duże stworzenia; rzucają wszyscy na tym polu. Komu się uda, stoi dalej i zostaje odepchnięty o 5 stóp.</translation>
    </message>
    <message>
        <source>Forbiddance</source>
        <translation>Zakaz wstępu</translation>
    </message>
    <message>
        <source>Force Bolt</source>
        <translation>Pocisk mocy</translation>
    </message>
    <message>
        <source>Forcecage</source>
        <translation>Klatka mocy</translation>
    </message>
    <message>
        <source>Foreleg</source>
        <translation>Przednie odnóże</translation>
    </message>
    <message>
        <source>Foresight</source>
        <translation>Przewidywanie</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Widły</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended mundane objects are damaged and ignite.</source>
        <translation>Cztery kule w widocznych punktach; nakładanie liczy się raz. Niszczy i podpala luźne niemagiczne obiekty.</translation>
    </message>
    <message>
        <source>Four spheres at visible points; overlaps count once. Unattended objects are damaged and ignite.</source>
        <translation>Cztery kule w widocznych punktach; nakładanie liczy się raz. Niszczy i podpala luźne obiekty.</translation>
    </message>
    <message>
        <source>Freedom of Movement</source>
        <translation>Swoboda ruchu</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Zamarzanie</translation>
    </message>
    <message>
        <source>Freezing Burst</source>
        <translation>Mroźny wybuch</translation>
    </message>
    <message>
        <source>Freezing Sphere</source>
        <translation>Mrożąca kula</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Przerażony</translation>
    </message>
    <message>
        <source>Frightening Gaze</source>
        <translation>Przerażające spojrzenie</translation>
    </message>
    <message>
        <source>Frightful Presence</source>
        <translation>Przerażająca obecność</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Żaba</translation>
    </message>
    <message>
        <source>From a bit of flesh a spare body, younger if wished, grows in 120 days in a vessel worth 2000 gp. If the original then dies, a free and willing soul moves in with memories and abilities but no gear; the old remains cannot be raised. Uses up components worth 1000 gp.</source>
        <translation>Z kawałka ciała w 120 dni wyrasta w naczyniu za 2000 sz zapasowe ciało, na życzenie młodsze. Gdy potem oryginał umrze, wolna i chętna dusza przechodzi do niego z pamięcią i zdolnościami, bez ekwipunku; dawnych szczątków nie da się ożywić. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>From standing it jumps 10 feet far or 5 feet high.</source>
        <translation>Z miejsca skacze na 10 stóp w dal lub 5 stóp wzwyż.</translation>
    </message>
    <message>
        <source>From standing it jumps 20 feet far or 10 feet high.</source>
        <translation>Z miejsca skacze na 20 stóp w dal lub 10 stóp wzwyż.</translation>
    </message>
    <message>
        <source>From the Material or the Ethereal Plane it sees 60 ft. into the other.</source>
        <translation>Z Planu Materialnego lub Eterycznego widzi na 60 stóp w głąb drugiego.</translation>
    </message>
    <message>
        <source>From within 5 feet, the amulet&apos;s wearer may cast one spell up to level 4 into it, replacing the last. It can release that spell once, with the caster&apos;s figures and no components.</source>
        <translation>Noszący amulet może z odległości do 5 stóp zapisać w nim jeden czar najwyżej 4. kręgu, zastępując poprzedni. Może go raz rzucić, ze statystykami czarującego i bez komponentów.</translation>
    </message>
    <message>
        <source>Frost Axe</source>
        <translation>Mroźny topór</translation>
    </message>
    <message>
        <source>Frost Breath</source>
        <translation>Mroźne zionięcie</translation>
    </message>
    <message>
        <source>Frost Giant</source>
        <translation>Gigant lodowy</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as a small animal such as a cat, owl or rat. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and an action borrows its senses in place of one&apos;s own for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Daje jednego posłusznego ducha (niebianina, fey lub czarta) w postaci małego zwierzęcia, np. kota, sowy lub szczura. Ma własną inicjatywę, nie atakuje i przy 0 PW znika do ponownego rzucenia. Do 100 stóp: telepatia, jego reakcja przenosi czary dotykowe, a akcja pożycza na rundę jego zmysły zamiast własnych. Akcja go odsyła lub przywołuje do 30 stóp. Zużywa komponenty warte 10 sz.</translation>
    </message>
    <message>
        <source>Gains one obedient spirit (celestial, fey or fiend) shaped as any CR 0 beast. It has its own initiative, cannot attack, and vanishes at 0 hit points until recast. Within 100 feet: telepathy, its reaction delivers touch spells, and a bonus action borrows its senses for a round. An action dismisses it or recalls it within 30 feet. Uses up components worth 10 gp.</source>
        <translation>Daje jednego posłusznego ducha (niebianina, fey lub czarta) w postaci bestii o SW 0. Ma własną inicjatywę, nie atakuje i przy 0 PW znika do ponownego rzucenia. Do 100 stóp: telepatia, jego reakcja przenosi czary dotykowe, a akcja dodatkowa pożycza na rundę jego zmysły. Akcja go odsyła lub przywołuje do 30 stóp. Zużywa komponenty warte 10 sz.</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>rozmiar ogromny</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gargulec</translation>
    </message>
    <message>
        <source>Gaseous Form</source>
        <translation>Forma gazowa</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Brama</translation>
    </message>
    <message>
        <source>Geas</source>
        <translation>Geas</translation>
    </message>
    <message>
        <source>Gelatinous Cube</source>
        <translation>Galaretowaty sześcian</translation>
    </message>
    <message>
        <source>Gentle Repose</source>
        <translation>Spokojny spoczynek</translation>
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
        <translation>Ghul</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>gigancki</translation>
    </message>
    <message>
        <source>Giant Ape</source>
        <translation>Olbrzymia małpa</translation>
    </message>
    <message>
        <source>Giant Badger</source>
        <translation>Olbrzymi borsuk</translation>
    </message>
    <message>
        <source>Giant Bat</source>
        <translation>Olbrzymi nietoperz</translation>
    </message>
    <message>
        <source>Giant Boar</source>
        <translation>Olbrzymi dzik</translation>
    </message>
    <message>
        <source>Giant Centipede</source>
        <translation>Olbrzymi wij</translation>
    </message>
    <message>
        <source>Giant Constrictor Snake</source>
        <translation>Olbrzymi wąż dusiciel</translation>
    </message>
    <message>
        <source>Giant Crab</source>
        <translation>Olbrzymi krab</translation>
    </message>
    <message>
        <source>Giant Crocodile</source>
        <translation>Olbrzymi krokodyl</translation>
    </message>
    <message>
        <source>Giant Eagle</source>
        <translation>Olbrzymi orzeł</translation>
    </message>
    <message>
        <source>Giant Eagle, understands only: Common, Auran</source>
        <translation>język olbrzymich orłów, tylko rozumie: wspólny, auran</translation>
    </message>
    <message>
        <source>Giant Elk</source>
        <translation>Olbrzymi łoś</translation>
    </message>
    <message>
        <source>Giant Elk, understands only: Common, Elvish, Sylvan</source>
        <translation>język olbrzymich łosi, tylko rozumie: wspólny, elfi, leśny</translation>
    </message>
    <message>
        <source>Giant Fire Beetle</source>
        <translation>Olbrzymi żuk ognisty</translation>
    </message>
    <message>
        <source>Giant Fly</source>
        <translation>Olbrzymia mucha</translation>
    </message>
    <message>
        <source>Giant Frog</source>
        <translation>Olbrzymia żaba</translation>
    </message>
    <message>
        <source>Giant Goat</source>
        <translation>Olbrzymia koza</translation>
    </message>
    <message>
        <source>Giant Hyena</source>
        <translation>Olbrzymia hiena</translation>
    </message>
    <message>
        <source>Giant Insect</source>
        <translation>Olbrzymi owad</translation>
    </message>
    <message>
        <source>Giant Lizard</source>
        <translation>Olbrzymia jaszczurka</translation>
    </message>
    <message>
        <source>Giant Octopus</source>
        <translation>Olbrzymia ośmiornica</translation>
    </message>
    <message>
        <source>Giant Owl</source>
        <translation>Olbrzymia sowa</translation>
    </message>
    <message>
        <source>Giant Owl, understands only: Common, Elvish, Sylvan</source>
        <translation>język olbrzymich sów, tylko rozumie: wspólny, elfi, leśny</translation>
    </message>
    <message>
        <source>Giant Poisonous Snake</source>
        <translation>Olbrzymi jadowity wąż</translation>
    </message>
    <message>
        <source>Giant Rat</source>
        <translation>Olbrzymi szczur</translation>
    </message>
    <message>
        <source>Giant Rat (Diseased)</source>
        <translation>Olbrzymi szczur (chory)</translation>
    </message>
    <message>
        <source>Giant Scorpion</source>
        <translation>Olbrzymi skorpion</translation>
    </message>
    <message>
        <source>Giant Sea Horse</source>
        <translation>Olbrzymi konik morski</translation>
    </message>
    <message>
        <source>Giant Seahorse</source>
        <translation>Olbrzymi pławikonik</translation>
    </message>
    <message>
        <source>Giant Shark</source>
        <translation>Olbrzymi rekin</translation>
    </message>
    <message>
        <source>Giant Spider</source>
        <translation>Olbrzymi pająk</translation>
    </message>
    <message>
        <source>Giant Toad</source>
        <translation>Olbrzymia ropucha</translation>
    </message>
    <message>
        <source>Giant Venomous Snake</source>
        <translation>Olbrzymia jadowita żmija</translation>
    </message>
    <message>
        <source>Giant Vulture</source>
        <translation>Olbrzymi sęp</translation>
    </message>
    <message>
        <source>Giant Wasp</source>
        <translation>Olbrzymia osa</translation>
    </message>
    <message>
        <source>Giant Weasel</source>
        <translation>Olbrzymia łasica</translation>
    </message>
    <message>
        <source>Giant Wolf Spider</source>
        <translation>Olbrzymi pogoniec</translation>
    </message>
    <message>
        <source>Giant, Orc</source>
        <translation>gigancki, orczy</translation>
    </message>
    <message>
        <source>Gibbering</source>
        <translation>Bełkot</translation>
    </message>
    <message>
        <source>Gibbering Mouther</source>
        <translation>Bełkoczący paszczowiec</translation>
    </message>
    <message>
        <source>Giggling Magic</source>
        <translation>Chichocząca magia</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): settlements, portals, waters, the commonest plant, mineral or beast, or one otherworldly or undead being of CR 10 or more.</source>
        <translation>Daje 3 fakty o okolicy do 3 mil (pod ziemią 300 stóp; w zabudowie nic): osady, portale, wody, najczęstsza roślina, minerał lub bestia albo jedna istota z innego planu lub nieumarły o SW od 10.</translation>
    </message>
    <message>
        <source>Gives 3 facts about the land within 3 miles (300 feet underground; nothing in built places): terrain, waters, plants, minerals, animals, peoples, buildings, planar influence, or mighty otherworldly or undead beings.</source>
        <translation>Daje 3 fakty o okolicy do 3 mil (pod ziemią 300 stóp; w zabudowie nic): teren, wody, rośliny, minerały, zwierzęta, ludy, budowle, wpływ planów lub potężne istoty z innych planów i nieumarli.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability other than Constitution, picked per target. Each higher slot level adds 1 target.</source>
        <translation>Daje ułatwienie w testach jednej wybranej cechy poza Kondycją, osobno dla każdego celu. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Gives advantage on checks of one chosen ability. Constitution also gives 2d6 temporary hit points, Strength doubles carrying capacity, and Dexterity makes falls up to 20 feet harmless unless incapacitated. Each higher slot level adds 1 target.</source>
        <translation>Daje ułatwienie w testach jednej wybranej cechy. Kondycja daje też 2d6 tymczasowych PW, Siła podwaja udźwig, a przy Zręczności upadki do 20 stóp nie ranią, o ile cel nie jest obezwładniony. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Gives true, possibly cryptic lore on a famous person, place or thing; prior knowledge sharpens it. Consumes 250 gp of components. Also needs 200 gp of ivory.</source>
        <translation>Daje prawdziwą, czasem zagadkową wiedzę o słynnej osobie, miejscu lub rzeczy; im więcej wiesz, tym dokładniejszą. Zużywa komponenty za 250 sz. Do tego kość słoniowa za 200 sz.</translation>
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
        <translation>Glewia</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Groźne spojrzenie</translation>
    </message>
    <message>
        <source>Glibness</source>
        <translation>Elokwencja</translation>
    </message>
    <message>
        <source>Globe of Invulnerability</source>
        <translation>Kula niewrażliwości</translation>
    </message>
    <message>
        <source>Glyph of Warding</source>
        <translation>Glif strażniczy</translation>
    </message>
    <message>
        <source>Gnoll</source>
        <translation>gnolli</translation>
    </message>
    <message>
        <source>Gnoll Warrior</source>
        <translation>Gnoll wojownik</translation>
    </message>
    <message>
        <source>Gnome Cunning</source>
        <translation>Gnomi spryt</translation>
    </message>
    <message>
        <source>Gnome, Deep (Svirfneblin)</source>
        <translation>Gnom, głębinowy (svirfneblin)</translation>
    </message>
    <message>
        <source>Gnomish, Terran, Undercommon</source>
        <translation>gnomi, terran, podwspólny</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Koza</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Goblin Boss</source>
        <translation>Herszt goblinów</translation>
    </message>
    <message>
        <source>Goblin Minion</source>
        <translation>Goblin pachołek</translation>
    </message>
    <message>
        <source>Goblin Warrior</source>
        <translation>Goblin wojownik</translation>
    </message>
    <message>
        <source>Goblin, Worg</source>
        <translation>gobliński, język worgów</translation>
    </message>
    <message>
        <source>Gold Dragon Wyrmling</source>
        <translation>Pisklę złotego smoka</translation>
    </message>
    <message>
        <source>Goodberry</source>
        <translation>Dobre jagody</translation>
    </message>
    <message>
        <source>Gore</source>
        <translation>Uderzenie rogami</translation>
    </message>
    <message>
        <source>Gorgon</source>
        <translation>Gorgon</translation>
    </message>
    <message>
        <source>Gouge</source>
        <translation>Rozprucie</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Chwyt</translation>
    </message>
    <message>
        <source>Grabbed</source>
        <translation>Chwycony</translation>
    </message>
    <message>
        <source>Grappled</source>
        <translation>Pochwycony</translation>
    </message>
    <message>
        <source>Grappler</source>
        <translation>Zapaśnik</translation>
    </message>
    <message>
        <source>Grasping Tendrils</source>
        <translation>Chwytne wici</translation>
    </message>
    <message>
        <source>Grave Strike</source>
        <translation>Grobowy cios</translation>
    </message>
    <message>
        <source>Gray Ooze</source>
        <translation>Szary szlam</translation>
    </message>
    <message>
        <source>Grease</source>
        <translation>Tłuszcz</translation>
    </message>
    <message>
        <source>Great Bow</source>
        <translation>Wielki łuk</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Topór dwuręczny</translation>
    </message>
    <message>
        <source>Greatclub</source>
        <translation>Maczuga</translation>
    </message>
    <message>
        <source>Greater Invisibility</source>
        <translation>Większa niewidzialność</translation>
    </message>
    <message>
        <source>Greater Magic Resistance</source>
        <translation>Większa odporność na magię</translation>
    </message>
    <message>
        <source>Greater Restoration</source>
        <translation>Większe przywrócenie</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Miecz dwuręczny</translation>
    </message>
    <message>
        <source>Green Dragon Wyrmling</source>
        <translation>Pisklę zielonego smoka</translation>
    </message>
    <message>
        <source>Green Hag</source>
        <translation>Zielona wiedźma</translation>
    </message>
    <message>
        <source>Grick</source>
        <translation>Grick</translation>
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
        <translation>Ziemia w promieniu 10 stóp to trudny teren.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Strażnik</translation>
    </message>
    <message>
        <source>Guard Captain</source>
        <translation>Kapitan straży</translation>
    </message>
    <message>
        <source>Guardian Naga</source>
        <translation>Naga strażnicza</translation>
    </message>
    <message>
        <source>Guardian of Faith</source>
        <translation>Strażnik wiary</translation>
    </message>
    <message>
        <source>Guards and Wards</source>
        <translation>Straże i osłony</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Wskazówki</translation>
    </message>
    <message>
        <source>Guiding Bolt</source>
        <translation>Pocisk wiodący</translation>
    </message>
    <message>
        <source>Guiding Light</source>
        <translation>Wiodące światło</translation>
    </message>
    <message>
        <source>Gust of Wind</source>
        <translation>Poryw wiatru</translation>
    </message>
    <message>
        <source>Gynosphinx</source>
        <translation>Gynosfinks</translation>
    </message>
    <message>
        <source>Hail of Bark</source>
        <translation>Grad kory</translation>
    </message>
    <message>
        <source>Half Cover</source>
        <translation>Połowiczna osłona</translation>
    </message>
    <message>
        <source>Half speed, and Strength and Dexterity -6. An hour’s rest leaves it fatigued.</source>
        <translation>Połowa szybkości, Siła i Zręczność -6. Po godzinie odpoczynku jest tylko zmęczony.</translation>
    </message>
    <message>
        <source>Half speed, attacks -2 and Dexterity -4. To cast takes a concentration check at DC 15 plus the spell’s level.</source>
        <translation>Połowa szybkości, ataki -2 i Zręczność -4. Rzucenie czaru wymaga testu koncentracji o ST 15 plus poziom czaru.</translation>
    </message>
    <message>
        <source>Half-Dragon</source>
        <translation>Półsmok</translation>
    </message>
    <message>
        <source>Half-Red Dragon Veteran</source>
        <translation>Weteran, czerwony półsmok</translation>
    </message>
    <message>
        <source>Hallow</source>
        <translation>Uświęcenie</translation>
    </message>
    <message>
        <source>Hallucinatory Terrain</source>
        <translation>Iluzoryczny teren</translation>
    </message>
    <message>
        <source>Hammer Throw</source>
        <translation>Rzut młotem</translation>
    </message>
    <message>
        <source>Hand Crossbow</source>
        <translation>Kusza ręczna</translation>
    </message>
    <message>
        <source>Handaxe</source>
        <translation>Toporek</translation>
    </message>
    <message>
        <source>Happens when it dies.</source>
        <translation>Następuje, gdy ginie.</translation>
    </message>
    <message>
        <source>Happens when it dies. Its weapons are destroyed. Unattended flammable objects catch fire.</source>
        <translation>Następuje, gdy ginie. Jego broń ulega zniszczeniu. Łatwopalne przedmioty, których nikt nie niesie, zapalają się.</translation>
    </message>
    <message>
        <source>Happens when it dies. Unattended flammable objects catch fire.</source>
        <translation>Następuje, gdy ginie. Łatwopalne przedmioty, których nikt nie niesie, zapalają się.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Krzywda</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpun</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Harpia</translation>
    </message>
    <message>
        <source>Has either a move or a standard action in a turn.</source>
        <translation>Ma w turze akcję ruchu albo standardową.</translation>
    </message>
    <message>
        <source>Has one more action in each turn.</source>
        <translation>Ma o jedną akcję więcej w każdej turze.</translation>
    </message>
    <message>
        <source>Has one move action a turn, and nothing else.</source>
        <translation>Ma jedną akcję ruchu na turę i nic więcej.</translation>
    </message>
    <message>
        <source>Has that many actions fewer in each turn.</source>
        <translation>Ma o tyle akcji mniej w każdej turze.</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Przyspieszenie</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Przyspieszenie</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Jastrząb</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Uleczenie</translation>
    </message>
    <message>
        <source>Heal Self</source>
        <translation>Samoleczenie</translation>
    </message>
    <message>
        <source>Healing Touch</source>
        <translation>Leczący dotyk</translation>
    </message>
    <message>
        <source>Healing Word</source>
        <translation>Kojące słowo</translation>
    </message>
    <message>
        <source>Heals one creature.</source>
        <translation>Leczy jedną istotę.</translation>
    </message>
    <message>
        <source>Heals one creature. Undead and constructs are unaffected.</source>
        <translation>Leczy jedną istotę. Nie działa na nieumarłych ani konstrukty.</translation>
    </message>
    <message>
        <source>Hears nothing. Initiative is at -4, and a spoken spell fails one time in five.</source>
        <translation>Nic nie słyszy. Inicjatywa ma -4, a wypowiadany czar zawodzi raz na pięć.</translation>
    </message>
    <message>
        <source>Hears nothing; Perception is at -2 where sound helps. An auditory action needs a DC 5 flat check.</source>
        <translation>Nic nie słyszy; gdzie pomaga dźwięk, ma Percepcję -2. Akcja słuchowa wymaga czystego testu o ST 5.</translation>
    </message>
    <message>
        <source>Hears nothing; checks that need hearing fail.</source>
        <translation>Nic nie słyszy; testy wymagające słuchu są nieudane.</translation>
    </message>
    <message>
        <source>Heart Sight</source>
        <translation>Wgląd w serce</translation>
    </message>
    <message>
        <source>Heat Aura</source>
        <translation>Aura żaru</translation>
    </message>
    <message>
        <source>Heat Metal</source>
        <translation>Rozgrzanie metalu</translation>
    </message>
    <message>
        <source>Heated Blade</source>
        <translation>Rozżarzone ostrze</translation>
    </message>
    <message>
        <source>Heated Body</source>
        <translation>Rozgrzane ciało</translation>
    </message>
    <message>
        <source>Heated Weapons</source>
        <translation>Rozgrzana broń</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves at the casting, when the fog reaches it, on entering and on ending its turn there. A creature saves at most once a turn. As each turn of the caster starts it drifts 10 feet away. Strong wind ends it.</source>
        <translation>Silnie przesłania. Istota rzuca przy rzuceniu czaru, gdy mgła ją ogarnie, przy wejściu i gdy kończy tam turę. Istota rzuca najwyżej raz na turę. Na początku każdej tury czarującego oddala się o 10 stóp. Silny wiatr kończy czar.</translation>
    </message>
    <message>
        <source>Heavily obscures. A creature saves on first entering in a turn or starting its turn there, even without breathing. It reaches around corners. As each turn of the caster starts it drifts 10 feet away and sinks to low ground. Strong wind ends it.</source>
        <translation>Silnie przesłania. Istota rzuca, gdy pierwszy raz w turze tam wejdzie lub zacznie turę, nawet jeśli nie oddycha. Sięga za rogi. Na początku każdej tury czarującego oddala się o 10 stóp i spływa w zagłębienia. Silny wiatr kończy czar.</translation>
    </message>
    <message>
        <source>Heavily obscures. It reaches around corners. Wind of 10 miles an hour clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Silnie przesłania. Sięga za rogi. Rozwiewa ją wiatr od 10 mil na godzinę. Każdy wyższy poziom komórki dodaje 20 stóp promienia.</translation>
    </message>
    <message>
        <source>Heavily obscures. Strong wind clears it. Each higher slot level adds 20 feet of radius.</source>
        <translation>Silnie przesłania. Rozwiewa ją silny wiatr. Każdy wyższy poziom komórki dodaje 20 stóp promienia.</translation>
    </message>
    <message>
        <source>Heavy Club</source>
        <translation>Ciężka pałka</translation>
    </message>
    <message>
        <source>Heavy Crossbow</source>
        <translation>Ciężka kusza</translation>
    </message>
    <message>
        <source>Hell Hound</source>
        <translation>Piekielny ogar</translation>
    </message>
    <message>
        <source>Hellfire Spellcasting</source>
        <translation>Czary piekielnego ognia</translation>
    </message>
    <message>
        <source>Hellish Rebuke</source>
        <translation>Piekielna reprymenda</translation>
    </message>
    <message>
        <source>Hellish Rejuvenation</source>
        <translation>Piekielne odrodzenie</translation>
    </message>
    <message>
        <source>Hellish Restoration</source>
        <translation>Piekielne odrodzenie</translation>
    </message>
    <message>
        <source>Hellish Weapons</source>
        <translation>Piekielna broń</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Bezbronny</translation>
    </message>
    <message>
        <source>Helpless, and can act only with its mind.</source>
        <translation>Bezbronny; może działać tylko umysłem.</translation>
    </message>
    <message>
        <source>Heroes&apos; Feast</source>
        <translation>Uczta bohaterów</translation>
    </message>
    <message>
        <source>Heroism</source>
        <translation>Heroizm</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Urok</translation>
    </message>
    <message>
        <source>Hezrou</source>
        <translation>Hezrou</translation>
    </message>
    <message>
        <source>Hideous Laughter</source>
        <translation>Ohydny śmiech</translation>
    </message>
    <message>
        <source>Hill Giant</source>
        <translation>Gigant wzgórzowy</translation>
    </message>
    <message>
        <source>Hippogriff</source>
        <translation>Hipogryf</translation>
    </message>
    <message>
        <source>Hippopotamus</source>
        <translation>Hipopotam</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Hit or miss, the target and all within 5 ft. of it make a Dexterity save or take 2d6 cold, +1d6 per extra slot level.</source>
        <translation>Czy trafi, czy nie, cel i wszyscy do 5 stóp od niego wykonują rzut obronny na Zręczność; porażka to 2d6 od zimna, +1d6 za wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Hobgoblin</source>
        <translation>Hobgoblin</translation>
    </message>
    <message>
        <source>Hobgoblin Captain</source>
        <translation>Hobgoblin kapitan</translation>
    </message>
    <message>
        <source>Hobgoblin Warrior</source>
        <translation>Hobgoblin wojownik</translation>
    </message>
    <message>
        <source>Hold Breath</source>
        <translation>Wstrzymanie oddechu</translation>
    </message>
    <message>
        <source>Hold Monster</source>
        <translation>Unieruchomienie potwora</translation>
    </message>
    <message>
        <source>Hold Person</source>
        <translation>Unieruchomienie osoby</translation>
    </message>
    <message>
        <source>Holding a grappled creature, it flies up to half its speed and drops it. This movement provokes no opportunity attacks.</source>
        <translation>Z pochwyconym stworzeniem przelatuje do połowy szybkości i je upuszcza. Ten ruch nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +2 AC against a melee hit from an attacker it sees.</source>
        <translation>Trzymając broń białą, zyskuje +2 do KP przeciw trafieniu wręcz od widzianego napastnika.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +3 AC against a melee hit from an attacker it sees.</source>
        <translation>Trzymając broń białą, zyskuje +3 do KP przeciw trafieniu wręcz od widzianego napastnika.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +4 AC against a melee hit from an attacker it sees.</source>
        <translation>Trzymając broń białą, zyskuje +4 do KP przeciw trafieniu wręcz od widzianego napastnika.</translation>
    </message>
    <message>
        <source>Holding a melee weapon, it gains +5 AC against a melee hit from an attacker it sees.</source>
        <translation>Trzymając broń białą, zyskuje +5 do KP przeciw trafieniu wręcz od widzianego napastnika.</translation>
    </message>
    <message>
        <source>Holy Aura</source>
        <translation>Święta aura</translation>
    </message>
    <message>
        <source>Holy Burst</source>
        <translation>Święty wybuch</translation>
    </message>
    <message>
        <source>Holy Mace</source>
        <translation>Święta buława</translation>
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
        <translation>Róg</translation>
    </message>
    <message>
        <source>Horned Devil</source>
        <translation>Diabeł rogaty</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Rogi</translation>
    </message>
    <message>
        <source>Horrific Appearance</source>
        <translation>Potworny wygląd</translation>
    </message>
    <message>
        <source>Horrific Visage</source>
        <translation>Potworne oblicze</translation>
    </message>
    <message>
        <source>Horrifying Visage</source>
        <translation>Przerażające oblicze</translation>
    </message>
    <message>
        <source>Horror Nimbus</source>
        <translation>Nimb grozy</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>rozmiar wielki</translation>
    </message>
    <message>
        <source>Humanoids only. For each, choose: it is immune to being charmed or frightened, and such conditions are suspended, or it turns indifferent to chosen foes until it takes damage or sees an ally take damage.</source>
        <translation>Tylko humanoidy. Dla każdego wybór: jest niepodatny na zauroczenie i przerażenie, a te stany są stłumione albo obojętnieje wobec wybranych wrogów, dopóki nie otrzyma obrażeń lub nie ujrzy zranienia sojusznika.</translation>
    </message>
    <message>
        <source>Humanoids only; they may choose to fail. For each, choose: its charms and fears are suspended, or it turns indifferent to chosen foes until it is attacked, is hurt by a spell or sees a friend hurt.</source>
        <translation>Tylko humanoidy; mogą dobrowolnie ulec. Dla każdego wybór: jego zauroczenie i przerażenie są stłumione albo obojętnieje wobec wybranych wrogów, dopóki nie zostanie zaatakowany, zraniony czarem lub nie ujrzy krzywdy przyjaciela.</translation>
    </message>
    <message>
        <source>Hunter Shark</source>
        <translation>Rekin łowca</translation>
    </message>
    <message>
        <source>Hunter&apos;s Mark</source>
        <translation>Znak łowcy</translation>
    </message>
    <message>
        <source>Hurl Flame</source>
        <translation>Ciśnięcie płomieniem</translation>
    </message>
    <message>
        <source>Hurl Flame may replace any of the melee attacks.</source>
        <translation>Ciśnięcie płomieniem może zastąpić dowolny atak wręcz.</translation>
    </message>
    <message>
        <source>Hurts whoever grapples it, as its turn starts.</source>
        <translation>Na początku swojej tury rani każdego, kto go trzyma.</translation>
    </message>
    <message>
        <source>Hydra</source>
        <translation>Hydra</translation>
    </message>
    <message>
        <source>Hyena</source>
        <translation>Hiena</translation>
    </message>
    <message>
        <source>Hypnotic Pattern</source>
        <translation>Hipnotyczny wzór</translation>
    </message>
    <message>
        <source>Ice Devil</source>
        <translation>Diabeł lodowy</translation>
    </message>
    <message>
        <source>Ice Knife</source>
        <translation>Lodowy nóż</translation>
    </message>
    <message>
        <source>Ice Mephit</source>
        <translation>Mefit lodu</translation>
    </message>
    <message>
        <source>Ice Spear</source>
        <translation>Lodowa włócznia</translation>
    </message>
    <message>
        <source>Ice Storm</source>
        <translation>Burza lodu</translation>
    </message>
    <message>
        <source>Ice Walk</source>
        <translation>Chodzenie po lodzie</translation>
    </message>
    <message>
        <source>Ice Wall</source>
        <translation>Lodowa ściana</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identyfikacja</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied.</source>
        <translation>Gdy zaczyna turę ciężko ranne, przy 6 na 1d6 wpada w szał. Atakuje wtedy najbliższe widoczne stworzenie, a gdy żadnego nie dosięgnie, przedmiot, póki jest ciężko ranne.</translation>
    </message>
    <message>
        <source>If Bloodied as its turn starts, it goes berserk on a 6 on 1d6. It then attacks the closest visible creature, or an object if none is reachable, for as long as it stays Bloodied. Its maker, heard within 60 feet, can calm it until its next turn with an action and a DC 15 Persuasion check.</source>
        <translation>Gdy zaczyna turę ciężko ranne, przy 6 na 1d6 wpada w szał. Atakuje wtedy najbliższe widoczne stworzenie, a gdy żadnego nie dosięgnie, przedmiot, póki jest ciężko ranne. Twórca słyszany z odległości do 60 stóp może je uspokoić do jego następnej tury akcją i testem Perswazji o ST 15.</translation>
    </message>
    <message>
        <source>If any turn deals it 15 or more slashing and leaves it Bloodied, a limb drops off as a troll limb that acts right after it. Each lost limb is 1 level of Exhaustion; all regrow when it next heals.</source>
        <translation>Jeśli w jakiejś turze otrzyma co najmniej 15 obrażeń ciętych i jest potem ciężko ranne, odpada mu kończyna, która działa zaraz po nim jako osobne stworzenie. Każda stracona to 1 poziom wyczerpania; wszystkie odrastają przy następnym leczeniu.</translation>
    </message>
    <message>
        <source>If its heart survives, it re-forms at full health within 5 ft. of it after 24 hours.</source>
        <translation>Jeśli ocaleje jego serce, po 24 godzinach odradza się w pełni sił do 5 stóp od niego.</translation>
    </message>
    <message>
        <source>If its phylactery survives, it re-forms at full health within 5 ft. of it after 1d10 days.</source>
        <translation>Jeśli ocaleje jego filakterium, po 1d10 dniach odradza się w pełni sił do 5 stóp od niego.</translation>
    </message>
    <message>
        <source>Ignan</source>
        <translation>ignan</translation>
    </message>
    <message>
        <source>Ignan, Terran</source>
        <translation>ignan, terran</translation>
    </message>
    <message>
        <source>Ignited Illumination</source>
        <translation>Płonący blask</translation>
    </message>
    <message>
        <source>Illumination</source>
        <translation>Blask</translation>
    </message>
    <message>
        <source>Illusory Appearance</source>
        <translation>Iluzoryczny wygląd</translation>
    </message>
    <message>
        <source>Illusory Script</source>
        <translation>Iluzoryczne pismo</translation>
    </message>
    <message>
        <source>Immobilized</source>
        <translation>Unieruchomiony</translation>
    </message>
    <message>
        <source>Immutable Form</source>
        <translation>Niezmienna postać</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Chochlik</translation>
    </message>
    <message>
        <source>Imprisonment</source>
        <translation>Uwięzienie</translation>
    </message>
    <message>
        <source>In 30% of cases it knows Wish. It grants a non-genie&apos;s stated wish without strain; after three it must wait 365 days.</source>
        <translation>W 30% przypadków zna czar Życzenie. Bez skutków ubocznych spełnia wyrażone życzenie kogoś, kto nie jest dżinem; po trzech czeka 365 dni.</translation>
    </message>
    <message>
        <source>In a Small or Medium shape it deals 1d10+4 instead.</source>
        <translation>W małej lub średniej postaci zadaje zamiast tego 1d10+4.</translation>
    </message>
    <message>
        <source>In beast form this is a bite.</source>
        <translation>W postaci bestii jest to ugryzienie.</translation>
    </message>
    <message>
        <source>In object form, a hit also applies Adhesive.</source>
        <translation>W postaci przedmiotu trafienie uruchamia też Lepkość.</translation>
    </message>
    <message>
        <source>In snow it hides with advantage.</source>
        <translation>W śniegu ukrywa się z ułatwieniem.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 2d6 more.</source>
        <translation>W pierwszej rundzie jego trafienia zadają zaskoczonemu przez niego celowi o 2d6 więcej.</translation>
    </message>
    <message>
        <source>In the first round, its hits on a creature it surprised deal 3d6 more.</source>
        <translation>W pierwszej rundzie jego trafienia zadają zaskoczonemu przez niego celowi o 3d6 więcej.</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Obezwładniony</translation>
    </message>
    <message>
        <source>Incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Obezwładniony i nieruchomy. Rzuty obronne na Siłę i Zręczność są nieudane, a ataki na niego mają ułatwienie.</translation>
    </message>
    <message>
        <source>Incapacitated, motionless and mute. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Obezwładniony, nieruchomy i niemy. Rzuty obronne na Siłę i Zręczność są nieudane. Ataki na niego mają ułatwienie, a trafienia z 5 stóp są krytyczne.</translation>
    </message>
    <message>
        <source>Incapacitated, prone and unaware; it drops what it holds. Its Strength and Dexterity saves fail. It is attacked with advantage, and hits from within 5 ft. are critical.</source>
        <translation>Obezwładniony, powalony i nieświadomy; upuszcza to, co trzyma. Rzuty obronne na Siłę i Zręczność są nieudane. Ataki na niego mają ułatwienie, a trafienia z 5 stóp są krytyczne.</translation>
    </message>
    <message>
        <source>Incapacitated. Its Strength and Dexterity saves fail, and it is attacked with advantage.</source>
        <translation>Obezwładniony. Rzuty obronne na Siłę i Zręczność są nieudane, a ataki na niego mają ułatwienie.</translation>
    </message>
    <message>
        <source>Incendiary Cloud</source>
        <translation>Zapalająca chmura</translation>
    </message>
    <message>
        <source>Incorporeal Movement</source>
        <translation>Bezcielesny ruch</translation>
    </message>
    <message>
        <source>Incubus</source>
        <translation>Inkub</translation>
    </message>
    <message>
        <source>Incubus Form</source>
        <translation>Postać inkuba</translation>
    </message>
    <message>
        <source>Infernal Glaive</source>
        <translation>Piekielna glewia</translation>
    </message>
    <message>
        <source>Infernal Sting</source>
        <translation>Piekielne żądło</translation>
    </message>
    <message>
        <source>Infernal Tail</source>
        <translation>Piekielny ogon</translation>
    </message>
    <message>
        <source>Infernal Wound</source>
        <translation>Piekielna rana</translation>
    </message>
    <message>
        <source>Infernal, Common</source>
        <translation>piekielny, wspólny</translation>
    </message>
    <message>
        <source>Infernal, telepathy 120 ft.</source>
        <translation>piekielny, telepatia 120 stóp</translation>
    </message>
    <message>
        <source>Inflict Wounds</source>
        <translation>Zadawanie ran</translation>
    </message>
    <message>
        <source>Ink Cloud</source>
        <translation>Chmura atramentu</translation>
    </message>
    <message>
        <source>Innate Spellcasting</source>
        <translation>Wrodzone rzucanie czarów</translation>
    </message>
    <message>
        <source>Inorganic creatures save with disadvantage. Unattended mundane objects are damaged too.</source>
        <translation>Istoty nieorganiczne rzucają z utrudnieniem. Niszczy też luźne niemagiczne obiekty.</translation>
    </message>
    <message>
        <source>Inscrutable</source>
        <translation>Nieprzeniknioność</translation>
    </message>
    <message>
        <source>Insect Plague</source>
        <translation>Plaga owadów</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuicja</translation>
    </message>
    <message>
        <source>Instant Summons</source>
        <translation>Natychmiastowe wezwanie</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of acid damage.</source>
        <translation>Zamiast cierpieć, leczy 1 punkt życia za każdy punkt obrażeń od kwasu.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of fire damage.</source>
        <translation>Zamiast cierpieć, leczy 1 punkt życia za każdy punkt obrażeń od ognia.</translation>
    </message>
    <message>
        <source>Instead of being harmed, it heals 1 hit point for every point of lightning damage.</source>
        <translation>Zamiast cierpieć, leczy 1 punkt życia za każdy punkt obrażeń od błyskawic.</translation>
    </message>
    <message>
        <source>Instead of dealing damage, it may grapple a target up to Medium (escape DC 13). That target is Blinded and Restrained and takes 2d6+3 bludgeoning as its turns start. Meanwhile this action is unavailable. The held target suffocates. Damage to it is halved, and the held target takes as much.</source>
        <translation>Zamiast zadać obrażenia może pochwycić najwyżej średni cel (ucieczka ST 13). Cel jest oślepiony i skrępowany, a na początku swoich tur otrzymuje 2d6+3 obrażeń obuchowych. W tym czasie ta akcja jest niedostępna. Trzymany cel się dusi. Otrzymuje połowę obrażeń, a trzymany cel tyle samo.</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Zastraszanie</translation>
    </message>
    <message>
        <source>Intoxicating Touch</source>
        <translation>Odurzający dotyk</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Śledztwo</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Niewidzialność</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Niewidzialny</translation>
    </message>
    <message>
        <source>Invisible Passage</source>
        <translation>Niewidzialne przejście</translation>
    </message>
    <message>
        <source>Invisible Stalker</source>
        <translation>Niewidzialny tropiciel</translation>
    </message>
    <message>
        <source>Iron Golem</source>
        <translation>Golem żelazny</translation>
    </message>
    <message>
        <source>Iron Scent</source>
        <translation>Węch do żelaza</translation>
    </message>
    <message>
        <source>Irresistible Dance</source>
        <translation>Nieodparty taniec</translation>
    </message>
    <message>
        <source>Is dealt at the end of each of its turns; a DC 15 flat check then ends it. Of one type only the highest counts.</source>
        <translation>Są zadawane na koniec każdej jego tury; potem kończy je czysty test o ST 15. Z jednego typu liczą się tylko najwyższe.</translation>
    </message>
    <message>
        <source>Is dealt at the start of each of its turns, until a DC 15 Heal check or a healing spell.</source>
        <translation>Działa na początku każdej jego tury, aż do testu Leczenia o ST 15 lub czaru leczącego.</translation>
    </message>
    <message>
        <source>It Dashes, Disengages or Hides.</source>
        <translation>Wykonuje Sprint, Odstąpienie lub Ukrycie.</translation>
    </message>
    <message>
        <source>It Disengages or Hides.</source>
        <translation>Wykonuje Odstąpienie lub Ukrycie.</translation>
    </message>
    <message>
        <source>It Hides, in dim light or darkness only.</source>
        <translation>Ukrywa się, tylko w słabym świetle lub ciemności.</translation>
    </message>
    <message>
        <source>It absorbs anyone this kills.</source>
        <translation>Wchłania każdego, kogo tym zabije.</translation>
    </message>
    <message>
        <source>It adds 2 to a check or save, its own or of anyone within 30 feet.</source>
        <translation>Dodaje 2 do testu lub rzutu obronnego, swojego lub kogokolwiek w zasięgu 30 stóp.</translation>
    </message>
    <message>
        <source>It affects everyone in its grapple. A successful save avoids all but the damage.</source>
        <translation>Działa na wszystkich pochwyconych przez nie. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>It always knows where its summoner is, and where its assigned prey is if on its plane.</source>
        <translation>Zawsze wie, gdzie jest przywołujący i gdzie wyznaczona ofiara, o ile jest na tym samym planie.</translation>
    </message>
    <message>
        <source>It always saves against magic, and spell attacks always miss it. Magic cannot spy on it or read its mind unless it allows. That covers its type and alignment too.</source>
        <translation>Zawsze zdaje rzuty obronne przeciw magii, a ataki czarem zawsze chybiają. Bez jego zgody magia nie może go śledzić ani czytać mu w myślach. Dotyczy to też jego typu i charakteru.</translation>
    </message>
    <message>
        <source>It and allies within 10 feet attack and save with advantage. This stops while it is Incapacitated.</source>
        <translation>Ono i sojusznicy w promieniu 10 stóp mają ułatwienie w atakach i rzutach obronnych. Nie działa, gdy jest obezwładnione.</translation>
    </message>
    <message>
        <source>It and ghouls within 30 ft. save with advantage against being turned.</source>
        <translation>On i ghule do 30 stóp mają ułatwienie w rzutach przeciw odpędzaniu.</translation>
    </message>
    <message>
        <source>It animates up to 4 unattended chains it sees (AC 20, 20 hit points, resist piercing, immune to psychic and thunder). Each adds a Chain attack to Multiattack, or grapples one creature and cannot attack meanwhile. They stop at 0 hit points, or when it is Incapacitated or dead.</source>
        <translation>Ożywia do 4 widzianych, niczyich łańcuchów (KP 20, 20 punktów życia, odporność na kłute, niewrażliwość na psychiczne i grzmot). Każdy dodaje atak łańcuchem do Ataku wielokrotnego albo trzyma jedno stworzenie i wtedy nie atakuje. Nieruchomieją przy 0 punktów życia lub gdy on jest obezwładniony albo martwy.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it grapples.</source>
        <translation>Atakuje z ułatwieniem tych, których trzyma.</translation>
    </message>
    <message>
        <source>It attacks with advantage anyone it surprised.</source>
        <translation>Atakuje z ułatwieniem tych, których zaskoczył.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally who can act is within 5 ft. of the target.</source>
        <translation>Atakuje z ułatwieniem, gdy do 5 stóp od celu jest zdolny do działania sojusznik.</translation>
    </message>
    <message>
        <source>It attacks with advantage when an ally, not Incapacitated, stands within 5 feet of its target.</source>
        <translation>Atakuje z ułatwieniem, gdy w zasięgu 5 stóp od celu stoi nieobezwładniony sojusznik.</translation>
    </message>
    <message>
        <source>It becomes a Large giant, a Small or Medium humanoid, or itself again, as it also does on death. Only its size differs, and of its gear only the glaive resizes.</source>
        <translation>Zmienia się w dużego giganta, małego lub średniego humanoida albo wraca do siebie, także po śmierci. Różni się tylko rozmiar, a z ekwipunku dopasowuje się tylko glewia.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It flies only in its own shape. Its gear does not change.</source>
        <translation>Zmienia się w małego lub średniego humanoida albo z powrotem. Lata tylko we własnej postaci. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. It may also become a Large giant. Of its figures only size changes. Its gear does not change.</source>
        <translation>Zmienia się w małego lub średniego humanoida albo z powrotem. Może też stać się dużym gigantem. Ze statystyk zmienia się tylko rozmiar. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium humanoid, or changes back. Of its figures only size changes. Its gear does not change.</source>
        <translation>Zmienia się w małego lub średniego humanoida albo z powrotem. Ze statystyk zmienia się tylko rozmiar. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It becomes a Small or Medium woman of any humanoid kind, or itself again, with the same statistics. Its gear does not change. Death restores its true form.</source>
        <translation>Zmienia się w małą lub średnią humanoidalną kobietę albo z powrotem, z tymi samymi statystykami. Ekwipunek się nie zmienia. Śmierć przywraca prawdziwą postać.</translation>
    </message>
    <message>
        <source>It becomes a bat (10 feet, fly 40), centipede (40, climb 40) or toad (40, swim 40), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Zmienia się w nietoperza (10 stóp, lot 40), wija (40, wspinaczka 40) lub ropuchę (40, pływanie 40) albo z powrotem. Zmienia się tylko szybkość. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It becomes a rat (20 feet), raven (20, fly 60) or spider (20, climb 20), or changes back. Only speed changes. Its gear does not change.</source>
        <translation>Zmienia się w szczura (20 stóp), kruka (20, lot 60) lub pająka (20, wspinaczka 20) albo z powrotem. Zmienia się tylko szybkość. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 15 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Gryzie trzymane stworzenie, najwyżej średnie; trafienie połyka je i kończy pochwycenie. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 6d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 15 stóp ruchu, po czym cel jest powalony. Po 30+ obrażeń od środka w jednej turze połykający wykonuje na jej końcu rzut na Kondycję ST 15; przy porażce wypluwa wszystkich powalonych do 10 stóp.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 3d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Gryzie trzymane stworzenie, najwyżej średnie; trafienie połyka je i kończy pochwycenie. Mieści się tylko jedna ofiara naraz. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 3d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 5 stóp ruchu, po czym cel jest powalony.</translation>
    </message>
    <message>
        <source>It bites a Medium or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 6d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 15 ft. of movement and leaves it Prone. After 30+ damage from inside in one turn, the swallower makes a DC 14 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Gryzie trzymane stworzenie, najwyżej średnie; trafienie połyka je i kończy pochwycenie. Mieści się tylko jedna ofiara naraz. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 6d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 15 stóp ruchu, po czym cel jest powalony. Po 30+ obrażeń od środka w jednej turze połykający wykonuje na jej końcu rzut na Kondycję ST 14; przy porażce wypluwa wszystkich powalonych do 10 stóp.</translation>
    </message>
    <message>
        <source>It bites a Small or smaller creature it grapples; a hit swallows it, ending the grapple. Only one victim fits at a time. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 2d4 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 5 ft. of movement and leaves it Prone.</source>
        <translation>Gryzie trzymane stworzenie, najwyżej małe; trafienie połyka je i kończy pochwycenie. Mieści się tylko jedna ofiara naraz. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 2d4 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 5 stóp ruchu, po czym cel jest powalony.</translation>
    </message>
    <message>
        <source>It bites once for each living head.</source>
        <translation>Gryzie raz za każdą żywą głowę.</translation>
    </message>
    <message>
        <source>It both Dashes and Disengages.</source>
        <translation>Wykonuje Sprint i Odstąpienie.</translation>
    </message>
    <message>
        <source>It breathes air and water, but suffocates after 4 hours without a dip.</source>
        <translation>Oddycha powietrzem i wodą, lecz po 4 godzinach bez zanurzenia się dusi.</translation>
    </message>
    <message>
        <source>It breathes both air and water.</source>
        <translation>Oddycha powietrzem i wodą.</translation>
    </message>
    <message>
        <source>It breathes both air and water. It suffocates unless it submerges every 4 hours.</source>
        <translation>Oddycha powietrzem i w wodzie. Dusi się, jeśli nie zanurzy się co 4 godziny.</translation>
    </message>
    <message>
        <source>It breathes only water.</source>
        <translation>Oddycha tylko w wodzie.</translation>
    </message>
    <message>
        <source>It breathes only water. It can go 1 hour without breathing.</source>
        <translation>Oddycha tylko w wodzie. Wytrzymuje 1 godzinę bez oddechu.</translation>
    </message>
    <message>
        <source>It breathes water, not air.</source>
        <translation>Oddycha wodą, nie powietrzem.</translation>
    </message>
    <message>
        <source>It burrows through natural, nonmagical soil and rock without a trace.</source>
        <translation>Bez śladu przenika naturalną, niemagiczną ziemię i skałę.</translation>
    </message>
    <message>
        <source>It can also hit an object; an unattended flammable one catches fire.</source>
        <translation>Może trafić też przedmiot; łatwopalny, którego nikt nie ma przy sobie, zapala się.</translation>
    </message>
    <message>
        <source>It can go 1 hour without breathing.</source>
        <translation>Wytrzymuje 1 godzinę bez oddechu.</translation>
    </message>
    <message>
        <source>It can go 10 minutes without breathing.</source>
        <translation>Wytrzymuje 10 minut bez oddechu.</translation>
    </message>
    <message>
        <source>It can go 30 minutes without breathing.</source>
        <translation>Wytrzymuje 30 minut bez oddechu.</translation>
    </message>
    <message>
        <source>It can have no gear.</source>
        <translation>Nie może mieć ekwipunku.</translation>
    </message>
    <message>
        <source>It can hold 10 targets, one per tentacle. Restrained ends with the grapple.</source>
        <translation>Może trzymać 10 celów, po jednym na mackę. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It can hold only one target this way.</source>
        <translation>Może tak trzymać tylko jeden cel.</translation>
    </message>
    <message>
        <source>It can hold only one target this way. Restrained ends with the grapple.</source>
        <translation>Może tak trzymać tylko jeden cel. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It can hold two targets this way, one per limb.</source>
        <translation>Może tak trzymać dwa cele, po jednym na kończynę.</translation>
    </message>
    <message>
        <source>It can hold up to 10 targets this way. Restrained ends with the grapple.</source>
        <translation>Największa liczba tak trzymanych celów: 10. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way.</source>
        <translation>Największa liczba tak trzymanych celów: 2.</translation>
    </message>
    <message>
        <source>It can hold up to 2 targets this way. Restrained ends with the grapple.</source>
        <translation>Największa liczba tak trzymanych celów: 2. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It can hold up to 4 targets this way.</source>
        <translation>Największa liczba tak trzymanych celów: 4.</translation>
    </message>
    <message>
        <source>It can hold up to 6 targets this way. The other conditions end with the grapple. A tentacle has AC 20 and 10 hit points of its own, and is immune to poison and psychic. Cutting one frees its victim; it regrows by the next turn.</source>
        <translation>Największa liczba tak trzymanych celów: 6. Pozostałe stany kończą się wraz z pochwyceniem. Macka ma KP 20, własne 10 punktów życia i niewrażliwość na truciznę i obrażenia psychiczne. Odcięcie uwalnia ofiarę; macka odrasta do następnej tury.</translation>
    </message>
    <message>
        <source>It can talk with beasts and plants.</source>
        <translation>Potrafi rozmawiać z bestiami i roślinami.</translation>
    </message>
    <message>
        <source>It cannot be scried or located, nor its thoughts or feelings read.</source>
        <translation>Nie da się go wyśledzić wróżeniem, namierzyć ani odczytać jego myśli i uczuć.</translation>
    </message>
    <message>
        <source>It carries 24 spikes; a long rest restores them.</source>
        <translation>Ma 24 kolce; długi odpoczynek je odnawia.</translation>
    </message>
    <message>
        <source>It carries loads as if a size bigger.</source>
        <translation>Udźwignie tyle, co stworzenie o rozmiar większe.</translation>
    </message>
    <message>
        <source>It carries loads as if it were Large.</source>
        <translation>Udźwig ma jak duże stworzenie.</translation>
    </message>
    <message>
        <source>It casts one of its cantrips.</source>
        <translation>Rzuca jedną ze swoich sztuczek.</translation>
    </message>
    <message>
        <source>It casts one prepared spell and spends the slot.</source>
        <translation>Rzuca jeden przygotowany czar i zużywa komórkę.</translation>
    </message>
    <message>
        <source>It casts this only on itself. It may then fly half its speed.</source>
        <translation>Rzuca to tylko na siebie. Potem może przelecieć połowę szybkości.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check.</source>
        <translation>Wspina się po ścianach i sufitach bez testu.</translation>
    </message>
    <message>
        <source>It climbs walls and ceilings with no check. This needs a climb speed.</source>
        <translation>Wspina się po ścianach i sufitach bez testu. Wymaga to szybkości wspinaczki.</translation>
    </message>
    <message>
        <source>It clings on and stops attacking. As each of its turns starts, it deals 2d4 necrotic damage to those it holds. Letting go costs it 5 feet of movement. An action from within 5 feet pulls it off.</source>
        <translation>Przysysa się i przestaje atakować. Na początku każdej swojej tury zadaje trzymanym 2d4 obrażeń nekrotycznych. Odczepienie się kosztuje je 5 stóp ruchu. Można je oderwać akcją z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>It clings on: speed 0, moving with the target and attacking only that one, with advantage. If this hit had advantage, a target up to Medium is Blinded and suffocates meanwhile. The target&apos;s action and a DC 13 Athletics check pull it off. Letting go costs it 5 feet of movement.</source>
        <translation>Przywiera: ma szybkość 0, porusza się z celem i atakuje tylko jego, z ułatwieniem. Jeśli trafiło z ułatwieniem, najwyżej średni cel jest w tym czasie oślepiony i się dusi. Cel zrywa je akcją i testem Atletyki o ST 13. Odczepienie się kosztuje je 5 stóp ruchu.</translation>
    </message>
    <message>
        <source>It clings to a target up to Large, which is Blinded that long, and uses this on nobody else. Damage to it is halved, and the held target takes as much. Letting go costs it 5 feet of movement. An action and a DC 14 Athletics check from within 5 feet free the victim.</source>
        <translation>Przywiera do najwyżej dużego celu, który jest przez ten czas oślepiony, i nie używa tego na innych. Otrzymuje połowę obrażeń, a trzymany cel tyle samo. Odczepienie się kosztuje je 5 stóp ruchu. Ofiarę uwalnia akcja i test Atletyki o ST 14 z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>It commands sharks by telepathy out to 120 feet.</source>
        <translation>Telepatycznie włada rekinami w zasięgu 120 stóp.</translation>
    </message>
    <message>
        <source>It commands sharks within 120 ft. by telepathy.</source>
        <translation>Telepatycznie rozkazuje rekinom do 120 stóp.</translation>
    </message>
    <message>
        <source>It concentrates on the song, which lures humanoids and giants only. Victims walk straight to it, heedless of opportunity attacks and other such songs. They also save before harmful terrain and when hurt by others. One save ends both conditions. Whoever saves is immune to this for 24 hours.</source>
        <translation>Koncentruje się na pieśni, która wabi tylko humanoidy i gigantów. Ofiary idą prosto do niego, nie zważając na ataki okazyjne ani inne takie pieśni. Rzucają też przed groźnym terenem i gdy zrani je ktoś inny. Jeden rzut kończy oba stany. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>It crawls, or stands up for half its speed. It attacks with disadvantage. Attacks on it have advantage from within 5 ft., and disadvantage from farther.</source>
        <translation>Czołga się albo wstaje za połowę szybkości. Atakuje z utrudnieniem. Ataki na niego mają ułatwienie z 5 stóp, a z dalsza utrudnienie.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes.</source>
        <translation>Przechodzi między Planem Materialnym a Eterycznym.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It must carry its heartstone.</source>
        <translation>Przechodzi między Planem Materialnym a Eterycznym. Musi mieć przy sobie kamień serca.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. It stays visible from the other side of the border, but nothing acts across it.</source>
        <translation>Przechodzi między Planem Materialnym a Eterycznym. Widać go z drugiej strony granicy, ale nic przez nią nie działa.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Three willing creatures within 5 feet may come along.</source>
        <translation>Przechodzi między Planem Materialnym a Eterycznym. Może zabrać trzy chętne stworzenia w zasięgu 5 stóp.</translation>
    </message>
    <message>
        <source>It crosses between the Material and Ethereal Planes. Up to 3 willing creatures within 5 ft. go along.</source>
        <translation>Przechodzi między Planem Materialnym a Eterycznym. Zabiera do 3 chętnych stworzeń w promieniu 5 stóp.</translation>
    </message>
    <message>
        <source>It dies at dying 4 minus this value. A night’s rest lowers it by 1.</source>
        <translation>Ginie przy umieraniu 4 minus ta wartość. Nocny odpoczynek obniża ją o 1.</translation>
    </message>
    <message>
        <source>It digs through rock at half burrowing speed, leaving a tunnel 10 ft. wide.</source>
        <translation>Drąży skałę z połową szybkości rycia, zostawiając tunel szeroki na 10 stóp.</translation>
    </message>
    <message>
        <source>It digs through rock at half pace, leaving a tunnel 10 feet wide.</source>
        <translation>Ryje w skale o połowę wolniej, zostawiając tunel szeroki na 10 stóp.</translation>
    </message>
    <message>
        <source>It does not regenerate at 0 hit points.</source>
        <translation>Przy 0 punktów życia się nie regeneruje.</translation>
    </message>
    <message>
        <source>It drags everyone it grapples up to 25 ft. closer.</source>
        <translation>Przyciąga wszystkich trzymanych o maksymalnie 25 stóp.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. A piercing weapon through its heart while Incapacitated destroys it.</source>
        <translation>Wchodzi do domów tylko zaproszone. Koniec tury w płynącej wodzie zadaje mu 20 obrażeń od kwasu. Słońce zadaje mu 20 od światłości na początku tury i daje utrudnienie w atakach i testach. Gdy jest obezwładnione, broń kłuta wbita w serce je niszczy.</translation>
    </message>
    <message>
        <source>It enters homes only if invited. Ending a turn in running water deals it 20 acid damage. Sunlight deals it 20 radiant as its turn starts and gives disadvantage on attacks and checks. Staked through the heart while Incapacitated in its resting place, it is Paralyzed until the piercing weapon comes out.</source>
        <translation>Wchodzi do domów tylko zaproszone. Koniec tury w płynącej wodzie zadaje mu 20 obrażeń od kwasu. Słońce zadaje mu 20 od światłości na początku tury i daje utrudnienie w atakach i testach. Gdy jest obezwładnione w miejscu spoczynku, broń kłuta w sercu paraliżuje je do chwili wyjęcia.</translation>
    </message>
    <message>
        <source>It fails in sunlight, in running water and at 0 hit points. Holy water stops it as radiant damage does.</source>
        <translation>Nie działa w słońcu, w płynącej wodzie i przy 0 punktów życia. Woda święcona wstrzymuje ją jak światłość.</translation>
    </message>
    <message>
        <source>It fills its space: entering means Engulf, saving with disadvantage. It holds 1 Large creature or 4 smaller, visible but in total cover. From within 5 ft., an action and a DC 12 Str check pull something out; trying costs 3d6 acid.</source>
        <translation>Wypełnia swoją przestrzeń: wejście oznacza Pochłonięcie z utrudnieniem w rzucie. Mieści 1 duże stworzenie lub 4 mniejsze, widoczne, lecz z pełną osłoną. Z 5 stóp akcja i test Siły ST 12 pozwalają coś wyciągnąć; próba kosztuje 3d6 od kwasu.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed.</source>
        <translation>Najpierw przemieszcza się o najwyżej połowę szybkości.</translation>
    </message>
    <message>
        <source>It first moves up to half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Najpierw przemieszcza się o najwyżej połowę szybkości. Ten ruch nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Bez kary przechodzi przez szczeliny szerokie na 1 cal.</translation>
    </message>
    <message>
        <source>It gets a reaction in each creature&apos;s turn.</source>
        <translation>Ma reakcję w turze każdego stworzenia.</translation>
    </message>
    <message>
        <source>It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Daje jasne światło na 10 stóp i słabe na kolejne 10 stóp.</translation>
    </message>
    <message>
        <source>It gives 20 feet of bright light and 20 more of dim light.</source>
        <translation>Daje jasne światło na 20 stóp i słabe na kolejne 20 stóp.</translation>
    </message>
    <message>
        <source>It gives 30 feet of bright light and 30 more of dim light.</source>
        <translation>Daje jasne światło na 30 stóp i słabe na kolejne 30 stóp.</translation>
    </message>
    <message>
        <source>It gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Daje jasne światło do 10 stóp i słabe 10 stóp dalej.</translation>
    </message>
    <message>
        <source>It gives bright light out to 30 ft. and dim light 30 ft. beyond.</source>
        <translation>Daje jasne światło do 30 stóp i słabe 30 stóp dalej.</translation>
    </message>
    <message>
        <source>It gives bright light out to 5-20 ft., set with a bonus action, and dim light as far again.</source>
        <translation>Daje jasne światło na 5-20 stóp, co ustala akcją dodatkową, i słabe drugie tyle dalej.</translation>
    </message>
    <message>
        <source>It grapples only if it holds nobody yet. Restrained ends with the grapple.</source>
        <translation>Chwyta tylko wtedy, gdy nikogo jeszcze nie trzyma. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It grows to Large, room allowing, with its gear. Its Strength weapons roll double damage dice, and its Str checks and saves have advantage.</source>
        <translation>Rośnie z ekwipunkiem do dużego rozmiaru, jeśli jest miejsce. Broń oparta na Sile ma podwójne kości obrażeń, a testy i rzuty na Siłę mają ułatwienie.</translation>
    </message>
    <message>
        <source>It has a reaction in each turn, not just each round.</source>
        <translation>Ma reakcję w każdej turze, nie tylko raz na rundę.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple.</source>
        <translation>Ma ułatwienie przeciw celowi, który pochwyciło.</translation>
    </message>
    <message>
        <source>It has advantage against a target in its grapple. The piercing damage is then 2d8+3.</source>
        <translation>Ma ułatwienie przeciw celowi, który pochwyciło. Obrażenia kłute wynoszą wtedy 2d8+3.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points.</source>
        <translation>Ma ułatwienie przeciw celowi, który stracił punkty życia.</translation>
    </message>
    <message>
        <source>It has advantage against a target that is missing hit points. While Bloodied, it deals only 1d4+3 piercing damage.</source>
        <translation>Ma ułatwienie przeciw celowi, który stracił punkty życia. Gdy jest ciężko ranne, zadaje tylko 1d4+3 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>It has advantage in a fight&apos;s first round.</source>
        <translation>W pierwszej rundzie walki ma ułatwienie.</translation>
    </message>
    <message>
        <source>It has advantage on Perception, and on saves against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Ma ułatwienie w Percepcji i w rzutach przeciw oślepieniu, zauroczeniu, głuchocie, przerażeniu, ogłuszeniu i utracie przytomności.</translation>
    </message>
    <message>
        <source>It has disadvantage on Strength attacks, checks and saves, and -1d8 on all damage. If the first save succeeds, only its next attack before the caster&apos;s next turn has disadvantage.</source>
        <translation>Cel ma utrudnienie w atakach, testach i rzutach na Siłę oraz -1d8 do obrażeń. Gdy pierwszy rzut się uda, utrudniony jest tylko jego następny atak przed turą czarującego.</translation>
    </message>
    <message>
        <source>It has no way to hold or wear things.</source>
        <translation>Nie może niczego trzymać ani nosić.</translation>
    </message>
    <message>
        <source>It has proficiency and advantage in one skill that the GM picks.</source>
        <translation>Ma biegłość i ułatwienie w jednej umiejętności wybranej przez MG.</translation>
    </message>
    <message>
        <source>It has up to 6 tendrils (AC 20, 10 hit points, immune to psychic and poison). An action and a DC 15 Str check also snap one. Losing one does not hurt it, and it may regrow it next turn.</source>
        <translation>Ma do 6 wici (KP 20, 10 punktów życia, niewrażliwość na psychiczne i truciznę). Wić zrywa też akcja i test Siły ST 15. Strata go nie rani i w następnej turze może wypuścić nową.</translation>
    </message>
    <message>
        <source>It hauls everyone in its grapple as much as 30 feet closer.</source>
        <translation>Przyciąga wszystkich pochwyconych na odległość do 30 stóp.</translation>
    </message>
    <message>
        <source>It hauls one webbed victim within 30 feet as much as 25 feet closer.</source>
        <translation>Jedną ofiarę w swojej sieci w zasięgu 30 stóp przyciąga na odległość do 25 stóp.</translation>
    </message>
    <message>
        <source>It hurls a grappled creature up to Large at a spot in sight, not in the air. That one and all who are there save. A successful save avoids all but the damage.</source>
        <translation>Ciska pochwyconym, najwyżej dużym stworzeniem w widoczne miejsce, nie w powietrze. Rzuca ono i wszyscy, którzy tam są. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>It hurls something Large or smaller that it holds up to 60 ft. in a random direction. Hitting a surface deals 1d6 bludgeoning per 10 ft. flown. A creature it hits takes that too and falls Prone, unless it passes a DC 18 Dex save.</source>
        <translation>Ciska czymś najwyżej dużym, co trzyma, do 60 stóp w losową stronę. Uderzenie zadaje 1d6 obuchowych za 10 stóp lotu. Trafione stworzenie otrzymuje tyle samo i pada, chyba że zda rzut na Zręczność ST 18.</translation>
    </message>
    <message>
        <source>It imitates animals and voices; DC 14 Insight sees through it.</source>
        <translation>Naśladuje zwierzęta i głosy; demaskuje to Intuicja ST 14.</translation>
    </message>
    <message>
        <source>It imitates simple sounds; DC 10 Insight sees through it.</source>
        <translation>Naśladuje proste dźwięki; demaskuje to Intuicja ST 10.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 10 Insight check reveals the trick.</source>
        <translation>Naśladuje dźwięki; podstęp ujawnia test Intuicji o ST 10.</translation>
    </message>
    <message>
        <source>It imitates sounds; a DC 14 Insight check reveals the trick.</source>
        <translation>Naśladuje dźwięki; podstęp ujawnia test Intuicji o ST 14.</translation>
    </message>
    <message>
        <source>It is always Invisible.</source>
        <translation>Jest stale niewidzialny.</translation>
    </message>
    <message>
        <source>It is immune to Frightened while it sees an ally within 30 ft.</source>
        <translation>Nie da się go przerazić, póki widzi sojusznika do 30 stóp.</translation>
    </message>
    <message>
        <source>It jumps 10 ft. far or 5 ft. high with no run-up.</source>
        <translation>Bez rozbiegu skacze na 10 stóp w dal lub 5 stóp wzwyż.</translation>
    </message>
    <message>
        <source>It jumps 20 ft. far or 10 ft. high with no run-up.</source>
        <translation>Bez rozbiegu skacze na 20 stóp w dal lub 10 stóp wzwyż.</translation>
    </message>
    <message>
        <source>It jumps 30 ft. far or 15 ft. high with no run-up.</source>
        <translation>Bez rozbiegu skacze na 30 stóp w dal lub 15 stóp wzwyż.</translation>
    </message>
    <message>
        <source>It jumps by Dexterity, not Strength.</source>
        <translation>Skacze według Zręczności, nie Siły.</translation>
    </message>
    <message>
        <source>It lands on creatures after a jump of 15+ ft. Each may save with Str instead. Those who pass are shoved 5 ft. to a free space they pick, or fall Prone if there is none.</source>
        <translation>Po skoku na 15+ stóp ląduje na stworzeniach. Każde może rzucać na Siłę. Kto zda, zostaje odepchnięty o 5 stóp na wybrane wolne pole, a gdy go brak, pada.</translation>
    </message>
    <message>
        <source>It lasts 1 hour out of water.</source>
        <translation>Poza wodą wytrzymuje 1 godzinę.</translation>
    </message>
    <message>
        <source>It lasts 30 minutes out of water.</source>
        <translation>Poza wodą wytrzymuje 30 minut.</translation>
    </message>
    <message>
        <source>It latches on and stops attacking; whenever its turn starts, the target loses 1d4+3 hit points. It lets go, for 5 ft. of movement, after draining 10 or killing. Anyone&apos;s action pulls it off.</source>
        <translation>Przysysa się i przestaje atakować; na początku każdej jego tury cel traci 1d4+3 punktów życia. Puszcza za 5 stóp ruchu, gdy wyssie 10 lub zabije. Każdy może go oderwać akcją.</translation>
    </message>
    <message>
        <source>It latches on to a Large or smaller target, then bites only that one, with advantage. If the hit had advantage, the target is also Blinded and cannot breathe. An action and a DC 16 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Przyczepia się do celu najwyżej dużego i odtąd gryzie tylko jego, z ułatwieniem. Jeśli trafienie miało ułatwienie, cel jest też oślepiony i nie może oddychać. Odrywa go akcja i test Siły ST 16; sam puszcza za 5 stóp ruchu.</translation>
    </message>
    <message>
        <source>It latches on, moves with the target at speed 0, and attacks only that one, with advantage. If the hit had advantage, a Medium or smaller target is also Blinded and cannot breathe. An action and a DC 13 Str check pull it off; it can let go for 5 ft. of movement.</source>
        <translation>Przyczepia się, z szybkością 0 porusza się z celem i atakuje tylko jego, z ułatwieniem. Jeśli trafienie miało ułatwienie, cel najwyżej średni jest też oślepiony i nie może oddychać. Odrywa go akcja i test Siły ST 13; sam puszcza za 5 stóp ruchu.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone in sight who speaks to it by telepathy.</source>
        <translation>Poznaje najgłębsze pragnienia każdego, kogo widzi i kto mówi do niego telepatycznie.</translation>
    </message>
    <message>
        <source>It learns the deepest wishes of anyone it sees who speaks to it by telepathy.</source>
        <translation>Poznaje najgłębsze pragnienia każdego, kogo widzi i kto mówi do niego telepatycznie.</translation>
    </message>
    <message>
        <source>It lights or douses its flames. It gives 10 feet of bright light and 10 more of dim light.</source>
        <translation>Rozpala lub gasi swoje płomienie. Daje jasne światło na 10 stóp i słabe na kolejne 10 stóp.</translation>
    </message>
    <message>
        <source>It lights or quenches its flames. Lit, it gives bright light out to 10 ft. and dim light 10 ft. beyond.</source>
        <translation>Rozpala lub gasi swoje płomienie. Płonąc, daje jasne światło do 10 stóp i słabe 10 stóp dalej.</translation>
    </message>
    <message>
        <source>It makes 3 decoys; bright light prevents or ends them. Attacks and harmful spells that rely on sight pick among it and them at random. A decoy shares its AC and saves, and vanishes when hit or on failing a save against damage.</source>
        <translation>Tworzy 3 kopie; jasne światło to uniemożliwia i je usuwa. Ataki i szkodliwe czary zależne od wzroku losują cel spośród niego i kopii. Kopia ma jego KP i rzuty obronne, a znika po trafieniu lub nieudanym rzucie przeciw obrażeniom.</translation>
    </message>
    <message>
        <source>It may Dash or Disengage.</source>
        <translation>Może wykonać Sprint lub Odstąpienie.</translation>
    </message>
    <message>
        <source>It may Dash, Disengage or Hide.</source>
        <translation>Może wykonać Sprint, Odstąpienie lub Ukrycie.</translation>
    </message>
    <message>
        <source>It may Disengage or Hide.</source>
        <translation>Może wykonać Odstąpienie lub Ukrycie.</translation>
    </message>
    <message>
        <source>It may Hide when out of bright light.</source>
        <translation>Poza jasnym światłem może się ukryć.</translation>
    </message>
    <message>
        <source>It may also cast Charm Monster.</source>
        <translation>Może też rzucić czar Zauroczenie potwora.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 3 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Kwasowa strzała na 3. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Acid Arrow at level 4 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Kwasowa strzała na 4. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 2 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Pocisk wiodący na 2. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Guiding Bolt at level 4 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Pocisk wiodący na 4. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife at level 2 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Lodowy nóż na 2. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Ice Knife in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Lodowy nóż.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 3 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Kolec umysłu na 3. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 4 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Kolec umysłu na 4. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Mind Spike at level 5 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Kolec umysłu na 5. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray at level 3 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Wypalający promień na 3. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Scorching Ray in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Wypalający promień.</translation>
    </message>
    <message>
        <source>It may cast Shatter at level 3 in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Trzask na 3. kręgu.</translation>
    </message>
    <message>
        <source>It may cast Shatter in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar Trzask.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of one attack.</source>
        <translation>Zamiast jednego ataku może rzucić czar.</translation>
    </message>
    <message>
        <source>It may cast a spell in place of the last step.</source>
        <translation>Zamiast ostatniego kroku może rzucić czar.</translation>
    </message>
    <message>
        <source>It may deal thunder in place of the lightning.</source>
        <translation>Zamiast błyskawic może zadać obrażenia od grzmotu.</translation>
    </message>
    <message>
        <source>It may forgo the damage to grapple instead (escape DC 13).</source>
        <translation>Zamiast zadać obrażenia może pochwycić cel (ucieczka ST 13).</translation>
    </message>
    <message>
        <source>It may give its rider fire resistance.</source>
        <translation>Może dać jeźdźcowi odporność na ogień.</translation>
    </message>
    <message>
        <source>It may make its rider resistant to fire.</source>
        <translation>Może dać jeźdźcowi odporność na ogień.</translation>
    </message>
    <message>
        <source>It may mix these attacks.</source>
        <translation>Może łączyć te ataki.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It bites only once.</source>
        <translation>Może łączyć te ataki. Gryzie tylko raz.</translation>
    </message>
    <message>
        <source>It may mix these attacks. It may cast Fog Cloud in place of one attack.</source>
        <translation>Może łączyć te ataki. Zamiast jednego ataku może rzucić czar Chmura mgły.</translation>
    </message>
    <message>
        <source>It may move into an enemy&apos;s space and stay. It fits through gaps 1 inch wide at no penalty.</source>
        <translation>Może wejść w przestrzeń wroga i tam zostać. Bez kary przechodzi przez szczeliny szerokie na 1 cal.</translation>
    </message>
    <message>
        <source>It may move into and stay in another&apos;s space. It slips through 1-inch gaps at full speed.</source>
        <translation>Może wejść na cudze pole i tam zostać. Bez spowolnienia przeciska się przez szczeliny na 1 cal.</translation>
    </message>
    <message>
        <source>It may open with Frightful Presence.</source>
        <translation>Może zacząć od Przerażającej obecności.</translation>
    </message>
    <message>
        <source>It may turn a failed save into a success.</source>
        <translation>Może zmienić nieudany rzut obronny w sukces.</translation>
    </message>
    <message>
        <source>It may use Charm in place of the kiss.</source>
        <translation>Zamiast pocałunku może użyć zauroczenia.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. Then everyone in the area loses concentration.</source>
        <translation>Przemieszcza się na odległość do swojej szybkości. Potem wszyscy w obszarze tracą koncentrację.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. Creatures up to Large in its path save, if it has room. Success means stepping 5 feet aside; with nowhere to go, the save fails. The engulfed move with it and escape by an action and a DC 12 Athletics check. As each of its turns starts, it deals 3d6 acid damage to those it holds. The held target suffocates. The held target cannot use verbal components.</source>
        <translation>Przemieszcza się na odległość do swojej szybkości. Ten ruch nie prowokuje ataków okazyjnych. Najwyżej duże stworzenia na drodze rzucają, jeśli ma miejsce. Sukces to odskok o 5 stóp; gdy nie ma dokąd, rzut jest nieudany. Pochłonięci poruszają się z nim i uciekają akcją i testem Atletyki o ST 12. Na początku każdej swojej tury zadaje trzymanym 3d6 obrażeń od kwasu. Trzymany cel się dusi. Trzymany cel nie może używać komponentów werbalnych.</translation>
    </message>
    <message>
        <source>It moves as far as its speed. This movement provokes no opportunity attacks. It may run over creatures up to Medium; each saves once.</source>
        <translation>Przemieszcza się na odległość do swojej szybkości. Ten ruch nie prowokuje ataków okazyjnych. Może tratować najwyżej średnie stworzenia; każde rzuca raz.</translation>
    </message>
    <message>
        <source>It moves half its speed.</source>
        <translation>Rusza się o połowę swojej szybkości.</translation>
    </message>
    <message>
        <source>It moves its speed and draws no opportunity attacks.</source>
        <translation>Rusza się o swoją szybkość, nie prowokując ataków okazyjnych.</translation>
    </message>
    <message>
        <source>It moves its speed through Large or smaller creatures, and each saves. Passing means stepping 5 ft. back or aside; refusing counts as failing. The engulfed move with it, cannot breathe and take 6d6 acid whenever its turn starts. Escaping, to within 5 ft., takes an action and a Str check.</source>
        <translation>Przemieszcza się o swoją szybkość przez stworzenia najwyżej duże, a każde rzuca. Sukces to krok o 5 stóp w tył lub w bok; odmowa jest porażką. Pochłonięci poruszają się z nim, nie oddychają i na początku jego tury otrzymują 6d6 od kwasu. Ucieczka na odległość 5 stóp wymaga akcji i testu Siły.</translation>
    </message>
    <message>
        <source>It moves its speed toward an enemy it sees.</source>
        <translation>Rusza o swoją szybkość ku widzianemu wrogowi.</translation>
    </message>
    <message>
        <source>It moves up to 60 ft. as sand, gear included, immune on the way to damage, Grappled, Petrified, Prone, Restrained and Stunned.</source>
        <translation>Wraz z ekwipunkiem przemieszcza się jako piasek do 60 stóp, po drodze niewrażliwy na obrażenia, pochwycenie, petryfikację, powalenie, skrępowanie i ogłuszenie.</translation>
    </message>
    <message>
        <source>It must be underwater. It moves as far as its speed.</source>
        <translation>Musi być pod wodą. Przemieszcza się na odległość do swojej szybkości.</translation>
    </message>
    <message>
        <source>It must see the centre point.</source>
        <translation>Musi widzieć środek obszaru.</translation>
    </message>
    <message>
        <source>It must see the centre point. A successful save avoids all but the damage.</source>
        <translation>Musi widzieć środek obszaru. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>It must see the centre point. Only enemies are affected.</source>
        <translation>Musi widzieć środek obszaru. Działa tylko na wrogów.</translation>
    </message>
    <message>
        <source>It must see the centre point. The target&apos;s speed drops to 0.</source>
        <translation>Musi widzieć środek obszaru. Szybkość celu spada do 0.</translation>
    </message>
    <message>
        <source>It must see the target.</source>
        <translation>Musi widzieć cel.</translation>
    </message>
    <message>
        <source>It must see the target. A failed save also drags a target up to Large as much as 30 feet closer.</source>
        <translation>Musi widzieć cel. Porażka przyciąga też najwyżej duży cel na odległość do 30 stóp.</translation>
    </message>
    <message>
        <source>It must see the target. A failure reveals the target&apos;s mood and alignment. Celestials, fiends and undead always fail.</source>
        <translation>Musi widzieć cel. Porażka ujawnia uczucia i charakter celu. Niebianie, czarty i nieumarli zawsze ponoszą porażkę.</translation>
    </message>
    <message>
        <source>It must see the target. A successful save avoids all but the damage.</source>
        <translation>Musi widzieć cel. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>It must see the target. Failing by 5 or more also makes the target Unconscious meanwhile. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Musi widzieć cel. Przy porażce o 5 lub więcej cel jest w tym czasie także nieprzytomny. Śpiącego budzą obrażenia lub czyjaś akcja z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>It must see the target. Hit by a ranged attack for bludgeoning, piercing or slashing, it cuts the damage by 1d10+6. Only if that leaves 0 may it force this save.</source>
        <translation>Musi widzieć cel. Trafione atakiem dystansowym zadającym obrażenia obuchowe, kłute lub cięte zmniejsza je o 1d10+6. Tylko gdy zostanie 0, może wymusić ten rzut.</translation>
    </message>
    <message>
        <source>It must see the target. It needs its rope. The hold ends if the rope is destroyed or used again, or by its bonus action.</source>
        <translation>Musi widzieć cel. Potrzebuje swojej liny. Więzy puszczają po zniszczeniu lub ponownym użyciu liny albo po jego akcji dodatkowej.</translation>
    </message>
    <message>
        <source>It must see the target. It vanishes into a humanoid and runs the body, using the host&apos;s speed and physical modifiers. Only effects aimed at undead can target it. It emerges within 5 feet when the host drops to 0, or as a bonus action. That, or a successful save, makes the host immune for 24 hours.</source>
        <translation>Musi widzieć cel. Znika w humanoidzie i kieruje ciałem, używając jego szybkości i modyfikatorów fizycznych. Dosięgają go tylko efekty przeciw nieumarłym. Wychodzi w promieniu 5 stóp, gdy nosiciel spadnie do 0, lub akcją dodatkową. Potem, jak i po udanym rzucie, nosiciel jest niewrażliwy przez 24 godziny.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 100 hit points dies; any other takes 4d8+6 piercing and 8d8 radiant damage.</source>
        <translation>Musi widzieć cel. Przy porażce cel mający najwyżej 100 punktów życia ginie; inny otrzymuje 4d8+6 obrażeń kłutych i 8d8 od światłości.</translation>
    </message>
    <message>
        <source>It must see the target. On a failure, a target with at most 20 hit points is Unconscious for 1 hour; any other takes 4d8 psychic damage. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Musi widzieć cel. Przy porażce cel mający najwyżej 20 punktów życia traci przytomność na 1 godzinę; inny otrzymuje 4d8 obrażeń psychicznych. Śpiącego budzą obrażenia lub czyjaś akcja z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>It must see the target. Only those who see it are affected. Whoever saves is immune to this for 24 hours.</source>
        <translation>Musi widzieć cel. Działa tylko na tych, którzy je widzą. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>It must see the target. The target is its ally, obeys within 60 feet and shares telepathy at any range. Damage, or 24 hours spent 1 mile away or more, allows a new save. Its death or a change of plane ends this.</source>
        <translation>Musi widzieć cel. Cel jest jego sojusznikiem, słucha go w zasięgu 60 stóp i ma z nim telepatię na każdą odległość. Obrażenia lub 24 godziny co najmniej 1 milę dalej dają nowy rzut. Kończy to jego śmierć lub zmiana planu.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Frightened. On a failure, one with at most 20 hit points drops to 0; any other takes 3d8 psychic damage.</source>
        <translation>Musi widzieć cel. Cel musi być przerażony. Przy porażce cel mający najwyżej 20 punktów życia spada do 0; inny otrzymuje 3d8 obrażeń psychicznych.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller.</source>
        <translation>Musi widzieć cel. Cel musi być najwyżej duży.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. Restrained ends with the grapple.</source>
        <translation>Musi widzieć cel. Cel musi być najwyżej duży. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Large or smaller. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic. Bludgeoning cannot harm the web either.</source>
        <translation>Musi widzieć cel. Cel musi być najwyżej duży. Sieć trzyma do zniszczenia: KP 10, 5 punktów życia, podatna na ogień, niewrażliwa na truciznę i obrażenia psychiczne. Sieci nie szkodzą też obrażenia obuchowe.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller.</source>
        <translation>Musi widzieć cel. Cel musi być najwyżej średni.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be Medium or smaller. Restrained ends with the grapple.</source>
        <translation>Musi widzieć cel. Cel musi być najwyżej średni. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>It must see the target. The target must be alive at 0 hit points. A failure kills it and heals the user 3d6.</source>
        <translation>Musi widzieć cel. Cel musi żyć i mieć 0 punktów życia. Porażka go zabija i leczy napastnikowi 3d6.</translation>
    </message>
    <message>
        <source>It must see the target. The target spends that time in a safe demiplane, then returns to a free spot within 120 feet, picked by the banisher.</source>
        <translation>Musi widzieć cel. Cel spędza ten czas na bezpiecznym półplanie, po czym wraca na wskazane przez nie wolne miejsce w zasięgu 120 stóp.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d6.</source>
        <translation>Musi widzieć cel. Cel odejmuje 1d6 także od testów cech.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s ability checks also lose 1d8.</source>
        <translation>Musi widzieć cel. Cel odejmuje 1d8 także od testów cech.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s concentration saves have disadvantage.</source>
        <translation>Musi widzieć cel. Cel ma utrudnienie w rzutach na koncentrację.</translation>
    </message>
    <message>
        <source>It must see the target. The target&apos;s speed is halved.</source>
        <translation>Musi widzieć cel. Szybkość celu spada o połowę.</translation>
    </message>
    <message>
        <source>It must see the target. The web holds until destroyed: AC 10, 5 hit points, vulnerable to fire, immune to poison and psychic.</source>
        <translation>Musi widzieć cel. Sieć trzyma do zniszczenia: KP 10, 5 punktów życia, podatna na ogień, niewrażliwa na truciznę i obrażenia psychiczne.</translation>
    </message>
    <message>
        <source>It must see the target. This is a curse.</source>
        <translation>Musi widzieć cel. To klątwa.</translation>
    </message>
    <message>
        <source>It must see the target. While exhausted, the target looks 3d10 years older.</source>
        <translation>Musi widzieć cel. Póki cel jest wyczerpany, wygląda na starszego o 3d10 lat.</translation>
    </message>
    <message>
        <source>It must see the target. Whoever saves is immune to this for 24 hours.</source>
        <translation>Musi widzieć cel. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>It must see the target. Wounds do not stack. A healing spell closes one, as does an action and a DC 17 Medicine check from within 5 feet.</source>
        <translation>Musi widzieć cel. Rany się nie kumulują. Ranę zamyka czar leczący lub akcja i test Medycyny o ST 17 z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>It must touch someone else with its horn.</source>
        <translation>Musi dotknąć rogiem kogoś innego.</translation>
    </message>
    <message>
        <source>It needs a Charmed or Grappled victim, and heals 1d10 hit points.</source>
        <translation>Potrzebuje zauroczonej lub pochwyconej ofiary i leczy sobie 1d10 punktów życia.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is Paralyzed until the stake comes out.</source>
        <translation>Do domu wejdzie tylko zaproszony. Koniec tury w płynącej wodzie zadaje mu 20 od kwasu. Początek tury w słońcu zadaje mu 20 od światłości, a w słońcu ma utrudnienie w atakach i testach. Drewniany kołek wbity w serce, gdy jest obezwładniony w miejscu spoczynku, paraliżuje go do wyjęcia.</translation>
    </message>
    <message>
        <source>It needs an invitation to enter a home. Ending a turn in running water deals it 20 acid. Starting one in sunlight deals it 20 radiant, and sunlight gives its attacks and checks disadvantage. Staked through the heart with wood while Incapacitated at its resting place, it is destroyed.</source>
        <translation>Do domu wejdzie tylko zaproszony. Koniec tury w płynącej wodzie zadaje mu 20 od kwasu. Początek tury w słońcu zadaje mu 20 od światłości, a w słońcu ma utrudnienie w atakach i testach. Drewniany kołek wbity w serce, gdy jest obezwładniony w miejscu spoczynku, niszczy go.</translation>
    </message>
    <message>
        <source>It needs no components.</source>
        <translation>Nie potrzebuje komponentów.</translation>
    </message>
    <message>
        <source>It needs no components. It casts this only on itself.</source>
        <translation>Nie potrzebuje komponentów. Rzuca to tylko na siebie.</translation>
    </message>
    <message>
        <source>It needs no components. It stays visible from both planes, but nothing acts across the border.</source>
        <translation>Nie potrzebuje komponentów. Pozostaje widoczne z obu planów, ale nic nie działa przez granicę.</translation>
    </message>
    <message>
        <source>It needs no components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Nie potrzebuje komponentów. Czar Zmiana kształtu daje tylko postać bestii lub humanoida, bez tymczasowych punktów życia, i trwa bez nich oraz bez koncentracji.</translation>
    </message>
    <message>
        <source>It needs no components. Starting or ending its turn in bright light ends the spell.</source>
        <translation>Nie potrzebuje komponentów. Czar mija, gdy zacznie lub skończy turę w jasnym świetle.</translation>
    </message>
    <message>
        <source>It needs no components. The spell lasts 24 hours. The victim accepts its bite, which does not break the spell, and never learns of the charm.</source>
        <translation>Nie potrzebuje komponentów. Czar trwa 24 godziny. Ofiara godzi się na ugryzienie, które nie przerywa czaru, i nie dowiaduje się o zauroczeniu.</translation>
    </message>
    <message>
        <source>It needs no material components.</source>
        <translation>Nie potrzebuje komponentów materialnych.</translation>
    </message>
    <message>
        <source>It needs no material components. Charm Monster lasts 24 hours, or until cast anew.</source>
        <translation>Nie potrzebuje komponentów materialnych. Czar Zauroczenie potwora trwa 24 godziny lub do ponownego rzucenia.</translation>
    </message>
    <message>
        <source>It needs no material components. Disguise Self lasts 24 hours. Invisibility covers only itself, and hides its tracks.</source>
        <translation>Nie potrzebuje komponentów materialnych. Czar Przebranie siebie trwa 24 godziny. Niewidzialność działa tylko na nie i ukrywa ślady.</translation>
    </message>
    <message>
        <source>It needs no material components. Invisibility: on itself only.</source>
        <translation>Nie potrzebuje komponentów materialnych. Niewidzialność: tylko na siebie.</translation>
    </message>
    <message>
        <source>It needs no material components. It casts Fireball twice; either other spell may replace one of the two.</source>
        <translation>Nie potrzebuje komponentów materialnych. Rzuca dwa razy czar Kula ognia; jeden z nich może zastąpić którymś z pozostałych.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only air elementals, and may create wine for water.</source>
        <translation>Nie potrzebuje komponentów materialnych. Przywołuje tylko żywiołaki powietrza, a zamiast wody może stworzyć wino.</translation>
    </message>
    <message>
        <source>It needs no material components. It conjures only fire elementals.</source>
        <translation>Nie potrzebuje komponentów materialnych. Przywołuje tylko żywiołaki ognia.</translation>
    </message>
    <message>
        <source>It needs no material components. It may create wine in place of water.</source>
        <translation>Nie potrzebuje komponentów materialnych. Zamiast wody może stworzyć wino.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any Large or Medium biped.</source>
        <translation>Nie potrzebuje komponentów materialnych. Jego przebraniem może być duża lub średnia istota dwunożna.</translation>
    </message>
    <message>
        <source>It needs no material components. Its disguise may be any humanoid shape.</source>
        <translation>Nie potrzebuje komponentów materialnych. Może się przebrać za dowolnego humanoida.</translation>
    </message>
    <message>
        <source>It needs no material components. Nondetection: on itself only.</source>
        <translation>Nie potrzebuje komponentów materialnych. Niewykrywalność: tylko na siebie.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift moves only itself.</source>
        <translation>Nie potrzebuje komponentów materialnych. Czar Przeniesienie między planami przenosi tylko je.</translation>
    </message>
    <message>
        <source>It needs no material components. Plane Shift: on itself only.</source>
        <translation>Nie potrzebuje komponentów materialnych. Przeniesienie między planami: tylko na siebie.</translation>
    </message>
    <message>
        <source>It needs no material components. Shapechange gives only beast or humanoid forms and no temporary hit points, and lasts without them or concentration.</source>
        <translation>Nie potrzebuje komponentów materialnych. Czar Zmiana kształtu daje tylko postać bestii lub humanoida, bez tymczasowych punktów życia, i trwa bez nich oraz bez koncentracji.</translation>
    </message>
    <message>
        <source>It needs no material components. Two allied hags must be within 30 feet. Casting times are as usual.</source>
        <translation>Nie potrzebuje komponentów materialnych. W zasięgu 30 stóp muszą być dwie sprzymierzone wiedźmy. Czas rzucania jest zwykły.</translation>
    </message>
    <message>
        <source>It needs only verbal components.</source>
        <translation>Potrzebuje tylko komponentów werbalnych.</translation>
    </message>
    <message>
        <source>It neither moves nor acts in its first turn, and has no reaction until that ends.</source>
        <translation>W pierwszej turze nie rusza się i nie działa, a do jej końca nie ma reakcji.</translation>
    </message>
    <message>
        <source>It never forgets a route it has walked.</source>
        <translation>Nigdy nie zapomina przebytej drogi.</translation>
    </message>
    <message>
        <source>It notices magic out to 120 feet, like a nonmagical Detect Magic.</source>
        <translation>Wyczuwa magię do 120 stóp, jak niemagiczne Wykrycie magii.</translation>
    </message>
    <message>
        <source>It notices magic within 120 ft. as Detect Magic would, though this is not magical.</source>
        <translation>Wyczuwa magię do 120 stóp jak Wykryciem magii, choć nie jest to magiczne.</translation>
    </message>
    <message>
        <source>It opens with Horror Nimbus whenever that is ready.</source>
        <translation>Kiedy tylko może, zaczyna od Nimbu grozy.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Repeat saves have disadvantage while it is in sight. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Wybiera cele spośród świadomych jego obecności. Póki jest w polu widzenia, powtórne rzuty mają utrudnienie. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>It picks the targets among those aware of it. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Wybiera cele spośród świadomych jego obecności. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>It picks the targets among those it sees. A slowed target has half speed, no reactions, one attack a turn at most, and an action or a bonus action, never both.</source>
        <translation>Wybiera cele spośród widzianych. Spowolniony cel ma połowę szybkości, nie ma reakcji, wykonuje najwyżej jeden atak na turę i ma albo akcję, albo akcję dodatkową.</translation>
    </message>
    <message>
        <source>It picks who is affected.</source>
        <translation>Wybiera, na kogo to działa.</translation>
    </message>
    <message>
        <source>It places the whirlwind in sight, concentrates, and may shift it 20 feet as its turns start. Others save on contact, once a turn; those caught move with it.</source>
        <translation>Umieszcza wir w polu widzenia, koncentruje się i na początku swoich tur może przesunąć go o 20 stóp. Inni rzucają przy zetknięciu, raz na turę; złapani poruszają się z wirem.</translation>
    </message>
    <message>
        <source>It raises an opaque wall 30 ft. long, 10 high and 1 thick, or a dome 20 ft. across, for 1 minute or until it is Incapacitated or dead. Those in the way are pushed to a side they pick, and save. Each 10 ft. has AC 5 and 30 hit points, vulnerable to fire, immune to cold, acid, poison, necrotic and psychic. Crossing a broken section deals 5d6 cold, half on a DC 17 Con save.</source>
        <translation>Wznosi nieprzejrzystą ścianę długą na 30 stóp, wysoką na 10 i grubą na 1 albo kopułę o średnicy 20 stóp, na 1 minutę lub aż będzie obezwładniony albo martwy. Stojący na drodze są spychani na wybraną stronę i rzucają. Każde 10 stóp ma KP 5 i 30 punktów życia, podatność na ogień i niewrażliwość na zimno, kwas, truciznę, nekrotyczne i psychiczne. Przejście przez wyłom zadaje 5d6 od zimna, połowę przy udanym rzucie na Kondycję ST 17.</translation>
    </message>
    <message>
        <source>It reaches around corners. Unattended flammable objects catch fire.</source>
        <translation>Sięga za rogi. Łatwopalne przedmioty, których nikt nie ma przy sobie, zapalają się.</translation>
    </message>
    <message>
        <source>It recognises every lie it hears.</source>
        <translation>Rozpoznaje każde usłyszane kłamstwo.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. It needs its spirit jar, and returns in its lair.</source>
        <translation>Odradza się w pełni sił po 1d10 dniach od śmierci. Potrzebuje naczynia duszy i wraca w swoim leżu.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d10 days after death. This works only in the Nine Hells. A killer under Bless, or holy water on the body, prevents it.</source>
        <translation>Odradza się w pełni sił po 1d10 dniach od śmierci. Działa tylko w Dziewięciu Piekłach. Zapobiega temu zabójca pod czarem Błogosławieństwo lub woda święcona na ciele.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Dispel Evil and Good on the body prevents this.</source>
        <translation>Odradza się w pełni sił po 1d6 dniach od śmierci. Zapobiega temu czar Rozproszenie dobra i zła rzucony na ciało.</translation>
    </message>
    <message>
        <source>It revives fully healed 1d6 days after death. Nothing but Wish stops this.</source>
        <translation>Odradza się w pełni sił po 1d6 dniach od śmierci. Zapobiega temu tylko czar Życzenie.</translation>
    </message>
    <message>
        <source>It revives fully healed 5d10 days after death. The new body forms in the Far Realm, or where the GM likes.</source>
        <translation>Odradza się w pełni sił po 5d10 dniach od śmierci. Nowe ciało powstaje w Odległej Dziedzinie lub tam, gdzie zechce MG.</translation>
    </message>
    <message>
        <source>It rolls Perception.</source>
        <translation>Wykonuje test Percepcji.</translation>
    </message>
    <message>
        <source>It ruins a 1-foot cube of loose, nonmagical metal within 5 feet.</source>
        <translation>Niszczy sześcian o boku 1 stopy z leżącego luzem niemagicznego metalu w zasięgu 5 stóp.</translation>
    </message>
    <message>
        <source>It runs half its speed directly at a visible enemy.</source>
        <translation>Biegnie o połowę szybkości prosto na widocznego wroga.</translation>
    </message>
    <message>
        <source>It rusts a nonmagical iron object it sees; a bearer may save. A loose object loses a cube of 1 ft. Armour or a shield gets a lasting, stacking -1 AC and breaks at AC 10 or bonus +0. A weapon suffers Rust Metal.</source>
        <translation>Pokrywa rdzą widziany niemagiczny żelazny przedmiot; posiadacz ma rzut obronny. Z luźnego przedmiotu znika sześcian o boku 1 stopy. Zbroja lub tarcza dostaje trwałe, kumulujące się -1 do KP i niszczeje przy KP 10 lub premii +0. Broń dotyka Rdzewienie metalu.</translation>
    </message>
    <message>
        <source>It saves with advantage against all magic.</source>
        <translation>Ma ułatwienie w rzutach obronnych przeciw wszelkiej magii.</translation>
    </message>
    <message>
        <source>It saves with advantage against spells, illusions, poison, Charmed and Paralyzed.</source>
        <translation>Ma ułatwienie w rzutach przeciw czarom, iluzjom, truciźnie, zauroczeniu i paraliżowi.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal.</source>
        <translation>Z Planu Materialnego widzi na 60 stóp w głąb Eterycznego.</translation>
    </message>
    <message>
        <source>It sees up to 60 feet from the Material Plane into the Ethereal. This works both ways.</source>
        <translation>Z Planu Materialnego widzi na 60 stóp w głąb Eterycznego. Działa to w obie strony.</translation>
    </message>
    <message>
        <source>It sends simple thoughts and pictures, one way only, to anyone within 120 ft. who knows a language.</source>
        <translation>Jednostronnie przesyła proste myśli i obrazy każdemu do 120 stóp, kto zna jakiś język.</translation>
    </message>
    <message>
        <source>It senses as a troll does. After surviving 24 hours it rolls 1d12: 12 grows a full troll, anything else withers it.</source>
        <translation>Ma zmysły trolla. Jeśli przetrwa 24 godziny, rzuca 1d12: przy 12 wyrasta na całego trolla, inaczej usycha.</translation>
    </message>
    <message>
        <source>It senses exactly where gems and precious metals are, out to 60 feet.</source>
        <translation>Dokładnie wyczuwa klejnoty i metale szlachetne w zasięgu 60 stóp.</translation>
    </message>
    <message>
        <source>It shares simple thoughts, feelings and pictures with anyone within 100 ft. who knows a language.</source>
        <translation>Dzieli proste myśli, uczucia i obrazy z każdym do 100 stóp, kto zna jakiś język.</translation>
    </message>
    <message>
        <source>It shares spaces with other creatures and fits any gap that one Tiny member does. It gets neither healing nor temporary hit points.</source>
        <translation>Dzieli przestrzeń z innymi stworzeniami i mieści się w każdej szczelinie, w której mieści się jeden malutki osobnik. Nie leczy się i nie dostaje tymczasowych punktów życia.</translation>
    </message>
    <message>
        <source>It shares spaces with others and fits through Tiny gaps. It never heals or gets temporary hit points.</source>
        <translation>Dzieli pole z innymi i mieści się w malutkich otworach. Nie leczy się i nie zyskuje tymczasowych punktów życia.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane, and lends the master its senses. That master can charm it despite its immunity.</source>
        <translation>Na tym samym planie ma telepatyczną więź ze swoim panem i użycza mu zmysłów. Ten pan może go zauroczyć mimo niewrażliwości.</translation>
    </message>
    <message>
        <source>It shares telepathy with its master anywhere on one plane.</source>
        <translation>Na tym samym planie ma telepatyczną więź ze swoim panem.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed.</source>
        <translation>Bez spowolnienia przeciska się przez szczeliny na 1 cal.</translation>
    </message>
    <message>
        <source>It slips through 1-inch gaps at full speed. It may move into and stay in another&apos;s space. The damage hits a creature on the first such entry in a turn.</source>
        <translation>Bez spowolnienia przeciska się przez szczeliny na 1 cal. Może wejść na cudze pole i tam zostać. Stworzenie otrzymuje obrażenia przy pierwszym takim wejściu w turze.</translation>
    </message>
    <message>
        <source>It smells exactly where gems and precious metals are within 60 ft.</source>
        <translation>Węchem dokładnie namierza klejnoty i metale szlachetne do 60 stóp.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is within 30 ft.</source>
        <translation>Węchem dokładnie namierza żelazo do 30 stóp.</translation>
    </message>
    <message>
        <source>It smells exactly where iron is, out to 30 feet.</source>
        <translation>Dokładnie wyczuwa żelazo w zasięgu 30 stóp.</translation>
    </message>
    <message>
        <source>It spends a spell slot: this turn its melee weapon hits add 3d6 radiant, plus 1d6 per slot level above 1.</source>
        <translation>Zużywa komórkę czaru: w tej turze trafienia bronią wręcz dodają 3d6 od światłości oraz 1d6 za każdy krąg komórki powyżej 1.</translation>
    </message>
    <message>
        <source>It spits whenever that is ready.</source>
        <translation>Pluje, kiedy tylko może.</translation>
    </message>
    <message>
        <source>It starts with 5 heads, loses one in any turn it takes 25+ damage, and dies with the last. As its turn ends, each head lost since its previous turn regrows as 2, healing 10 per new head, unless fire hurt it in that time. With several heads it saves with advantage against Blinded, Charmed, Deafened, Frightened, Stunned and Unconscious.</source>
        <translation>Zaczyna z 5 głowami, traci jedną w każdej turze, w której otrzyma 25+ obrażeń, i ginie z ostatnią. Na końcu jego tury za każdą głowę straconą od poprzedniej odrastają 2, a każda nowa leczy 10, chyba że w tym czasie zranił go ogień. Z kilkoma głowami ma ułatwienie w rzutach przeciw oślepieniu, zauroczeniu, głuchocie, przerażeniu, ogłuszeniu i utracie przytomności.</translation>
    </message>
    <message>
        <source>It starts with five heads, loses one in any turn with 25 or more damage, and dies with the last. As its turn ends, two grow for each one newly lost and it heals 20, unless fire hurt it since its previous turn.</source>
        <translation>Zaczyna z pięcioma głowami, traci jedną w każdej turze z co najmniej 25 obrażeniami i ginie z ostatnią. Na końcu jego tury odrastają dwie za każdą świeżo straconą i leczy 20, chyba że od poprzedniej tury zranił je ogień.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Medium or smaller, and cannot bite meanwhile. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns ends, the target takes 3d6 acid damage. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Połyka pochwycony cel najwyżej średni i nie może w tym czasie gryźć. Może tak trzymać tylko jeden cel. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Na końcu każdej jego tury cel otrzymuje 3d6 obrażeń od kwasu. Po jego śmierci można wypełznąć za 5 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>It swallows a target in its grapple that is Small or smaller, and cannot bite meanwhile. A swallowed target is no longer Grappled and has total cover from outside. As its next turn ends, the target takes 2d4 acid damage and, if alive, is spat out Prone. Once it is dead, crawling out, Prone, costs 5 feet of movement.</source>
        <translation>Połyka pochwycony cel najwyżej mały i nie może w tym czasie gryźć. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Na końcu jego następnej tury cel otrzymuje 2d4 obrażeń od kwasu i, jeśli żyje, zostaje wypluty powalony. Po jego śmierci można wypełznąć za 5 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>It swims its speed directly at a visible enemy.</source>
        <translation>Płynie ze swoją szybkością prosto na widocznego wroga.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Large) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Zmienia postać między humanoidem, hybrydą (duża) i zwierzęciem (duża). Ze statystyk zmienia się tylko rozmiar. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Large) and animal (Medium) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Zmienia postać między humanoidem, hybrydą (duża) i zwierzęciem (średnia). Ze statystyk zmienia się tylko rozmiar. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It switches between humanoid, hybrid (Medium) and animal (Small) forms. Of its figures only size changes. Its gear does not change.</source>
        <translation>Zmienia postać między humanoidem, hybrydą (średnia) i zwierzęciem (mała). Ze statystyk zmienia się tylko rozmiar. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It takes Lesser Restoration or like magic to end the poison.</source>
        <translation>Zatrucie kończy tylko Mniejsze przywrócenie lub podobna magia.</translation>
    </message>
    <message>
        <source>It takes over one humanoid it sees, who stays aware. It uses the body&apos;s statistics but not its knowledge, class features or proficiencies, and keeps its own alignment, mental scores and immunity to Charmed and Frightened. Only turning can target it. It comes out within 5 ft. when the body is at 0 hit points, by a bonus action, or if turned or expelled. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Przejmuje jednego widzianego humanoida, który pozostaje świadomy. Używa statystyk ciała, lecz nie jego wiedzy, zdolności klasowych ani biegłości; zachowuje charakter, cechy umysłowe i niewrażliwość na zauroczenie i przerażenie. Działa na niego tylko odpędzanie. Wychodzi do 5 stóp, gdy ciało ma 0 punktów życia, akcją dodatkową albo odpędzony lub wygnany. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>It takes the look of a Small or Medium object, or changes back, keeping its figures. Its gear does not change.</source>
        <translation>Przybiera wygląd małego lub średniego przedmiotu albo wraca do swojego; statystyki się nie zmieniają. Ekwipunek się nie zmienia.</translation>
    </message>
    <message>
        <source>It talks with beasts and plants.</source>
        <translation>Rozmawia z bestiami i roślinami.</translation>
    </message>
    <message>
        <source>It teleports from within 5 feet of one tree to beside another up to 60 feet away. Both must be at least Large.</source>
        <translation>Z miejsca do 5 stóp od drzewa teleportuje się pod inne, odległe najwyżej o 60 stóp. Oba muszą być co najmniej duże.</translation>
    </message>
    <message>
        <source>It teleports to a familiar place within 1 mile, taking up to 3 willing creatures it sees within 5 ft., and all their gear.</source>
        <translation>Teleportuje się w znane miejsce do 1 mili, zabierając do 3 chętnych widzianych stworzeń w promieniu 5 stóp wraz z ekwipunkiem.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 120 feet.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 120 stóp.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 30 feet. Then it attacks.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 30 stóp. Potem atakuje.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 40 feet.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 40 stóp.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. It may send a willing demon within 10 feet instead.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 60 stóp. Zamiast siebie może przenieść chętnego demona w zasięgu 10 stóp.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The area is around where it arrives.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 60 stóp. Obszar otacza miejsce przybycia.</translation>
    </message>
    <message>
        <source>It teleports to a free spot in sight within 60 feet. The damage falls around the spot it left.</source>
        <translation>Teleportuje się na widoczne wolne miejsce w zasięgu 60 stóp. Obrażenia dotyczą okolicy opuszczonego miejsca.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 120 ft.</source>
        <translation>Teleportuje się z ekwipunkiem w wolne widziane miejsce do 120 stóp.</translation>
    </message>
    <message>
        <source>It teleports with its gear to a free spot it sees within 40 ft., and may bite once before or after.</source>
        <translation>Teleportuje się z ekwipunkiem w wolne widziane miejsce do 40 stóp i może raz ugryźć przedtem lub potem.</translation>
    </message>
    <message>
        <source>It tunnels through natural, nonmagical earth and rock and leaves no trace.</source>
        <translation>Przenika naturalną, niemagiczną ziemię i skałę, nie zostawiając śladu.</translation>
    </message>
    <message>
        <source>It turns Invisible, light and all, while concentrating. Attacking or consuming life ends this.</source>
        <translation>Póki się koncentruje, jest niewidzialne wraz ze światłem. Atak lub pożarcie życia to kończy.</translation>
    </message>
    <message>
        <source>It uses Reel before the bite.</source>
        <translation>Przed ugryzieniem używa Przyciągnięcia.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So do spells and Enlarge.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy. Tak samo czary i Powiększenie.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Consume Life. Its light vanishes with it.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy. Tak samo Pożarcie życia. Jego światło znika wraz z nim.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does Scare.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy. Tak samo Straszenie.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy. Tak samo rzucenie czaru.</translation>
    </message>
    <message>
        <source>It vanishes with its gear while it concentrates. Attacking ends this. So does casting a spell. Meanwhile only magic can track it.</source>
        <translation>Póki się koncentruje, znika wraz z ekwipunkiem. Atak to kończy. Tak samo rzucenie czaru. W tym czasie wytropi go tylko magia.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check, and ice or snow never slows it.</source>
        <translation>Chodzi i wspina się po lodzie bez testu, a lód ani śnieg go nie spowalniają.</translation>
    </message>
    <message>
        <source>It walks and climbs on ice with no check; ice and snow never slow it.</source>
        <translation>Chodzi i wspina się po lodzie bez testu; lód i śnieg go nie spowalniają.</translation>
    </message>
    <message>
        <source>It walks or burrows its speed directly at an enemy it senses.</source>
        <translation>Idzie lub ryje ze swoją szybkością prosto na wyczuwanego wroga.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor.</source>
        <translation>Czar Zbroja maga jest już wliczony w KP.</translation>
    </message>
    <message>
        <source>Its AC already counts Mage Armor. Mind Blank is already cast; its immunity to psychic damage and charm comes from that.</source>
        <translation>Czar Zbroja maga jest już wliczony w KP. Czar Pustka umysłu jest już rzucony; stąd niewrażliwość na obrażenia psychiczne i zauroczenie.</translation>
    </message>
    <message>
        <source>Its Dexterity counts as 0. Melee attacks on it have +4, and it is open to a coup de grace.</source>
        <translation>Jego Zręczność liczy się jako 0. Ataki wręcz na niego mają +4 i można go dobić.</translation>
    </message>
    <message>
        <source>Its Perception by ear has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na słuchu.</translation>
    </message>
    <message>
        <source>Its Perception by ear or sight has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na słuchu lub wzroku.</translation>
    </message>
    <message>
        <source>Its Perception by ear or smell has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na słuchu lub węchu.</translation>
    </message>
    <message>
        <source>Its Perception by sight has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na wzroku.</translation>
    </message>
    <message>
        <source>Its Perception by sight or smell has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na wzroku lub węchu.</translation>
    </message>
    <message>
        <source>Its Perception by sight, ear or smell has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na wzroku, słuchu lub węchu.</translation>
    </message>
    <message>
        <source>Its Perception by smell has advantage.</source>
        <translation>Ma ułatwienie w Percepcji opartej na węchu.</translation>
    </message>
    <message>
        <source>Its Str and Dex saves against falling Prone have advantage.</source>
        <translation>Ma ułatwienie w rzutach na Siłę i Zręczność przeciw powaleniu.</translation>
    </message>
    <message>
        <source>Its Strength weapon attacks deal half damage. A Constitution save as each of its turns ends can end this.</source>
        <translation>Ataki celu bronią oparte na Sile zadają połowę obrażeń. Kończy to rzut na Kondycję na końcu każdej jego tury.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer may cast one spell up to level 4 into it, replacing any earlier one. It releases the spell once, on command or a set trigger, as the caster chose and with no components.</source>
        <translation>Noszący amulet może umieścić w nim jeden czar do kręgu 4, zastępując poprzedni. Uwalnia go raz, na rozkaz lub w ustalonej sytuacji, według wyboru rzucającego i bez komponentów.</translation>
    </message>
    <message>
        <source>Its amulet&apos;s wearer, if within 5 ft., gets +2 AC against one attack.</source>
        <translation>Noszący jego amulet do 5 stóp zyskuje +2 do KP przeciw jednemu atakowi.</translation>
    </message>
    <message>
        <source>Its attacks and ability checks have disadvantage.</source>
        <translation>Ma utrudnienie w atakach i testach cech.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 higher than its texts say; damage of limited use is 4 higher.</source>
        <translation>Jego ataki, obrażenia, ST i rzuty obronne są o 2 wyższe, niż podają opisy; obrażenia o ograniczonym użyciu o 4.</translation>
    </message>
    <message>
        <source>Its attacks, damage, DCs and saves are 2 lower than its texts say; damage of limited use is 4 lower.</source>
        <translation>Jego ataki, obrażenia, ST i rzuty obronne są o 2 niższe, niż podają opisy; obrażenia o ograniczonym użyciu o 4.</translation>
    </message>
    <message>
        <source>Its bag: AC 15, 20 hit points, resists all damage. Destroying the bag frees the souls inside; a new one takes 7 days.</source>
        <translation>Jego sakwa: KP 15, 20 punktów życia, odporna na wszystkie obrażenia. Zniszczenie jej uwalnia dusze; nowa powstaje po 7 dniach.</translation>
    </message>
    <message>
        <source>Its bites on the held target have advantage. While it holds someone, this attack can target nobody else.</source>
        <translation>Ugryzienia trzymanego celu mają ułatwienie. Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego.</translation>
    </message>
    <message>
        <source>Its darkvision pierces magical darkness.</source>
        <translation>Jego widzenie w ciemności przenika magiczną ciemność.</translation>
    </message>
    <message>
        <source>Its greatsword floats free within 5 ft., still counting as held. While it sees the sword, a bonus action flies it 50 ft. to attack once or come back. The sword drops on its death.</source>
        <translation>Jego miecz dwuręczny unosi się do 5 stóp i nadal liczy się jako trzymany. Póki go widzi, akcją dodatkową posyła go na 50 stóp, by raz zaatakował lub wrócił. Po jego śmierci miecz spada.</translation>
    </message>
    <message>
        <source>Its melee attacks are at -4. Its AC is -4 in melee and +4 against ranged attacks.</source>
        <translation>Jego ataki wręcz mają -4. KP ma -4 wręcz i +4 przeciw atakom dystansowym.</translation>
    </message>
    <message>
        <source>Its melee attacks on wounded creatures have advantage.</source>
        <translation>Ma ułatwienie w atakach wręcz na ranne stworzenia.</translation>
    </message>
    <message>
        <source>Its melee weapons roll an extra damage die, already counted in its attacks.</source>
        <translation>Jego broń biała ma dodatkową kość obrażeń, już wliczoną w ataki.</translation>
    </message>
    <message>
        <source>Its metal melee weapons add 1d6 fire, already counted in its attacks.</source>
        <translation>Jego metalowa broń biała dodaje 1d6 od ognia, już wliczone w ataki.</translation>
    </message>
    <message>
        <source>Its mind cannot be read, and telepathy reaches it only by its leave.</source>
        <translation>Nie da się czytać mu w myślach, a telepatia dociera tylko za jego zgodą.</translation>
    </message>
    <message>
        <source>Its next attack this turn has advantage after a hit.</source>
        <translation>Po trafieniu jego następny atak w tej turze ma ułatwienie.</translation>
    </message>
    <message>
        <source>Its rope: AC 20, 90 hit points, immune to poison and psychic. The rope crumbles at 0, at its death, or after 1 hour 5 feet or more away. Any rest restores the rope.</source>
        <translation>Jego lina: KP 20, 90 punktów życia, niewrażliwa na truciznę i obrażenia psychiczne. Rozpada się przy 0, z jego śmiercią lub po 1 godzinie co najmniej 5 stóp od niego. Każdy odpoczynek ją odnawia.</translation>
    </message>
    <message>
        <source>Its saves against Charmed and Frightened have advantage.</source>
        <translation>Ma ułatwienie w rzutach przeciw zauroczeniu i przerażeniu.</translation>
    </message>
    <message>
        <source>Its saves against Charmed have advantage, and it is immune to magical sleep.</source>
        <translation>Ma ułatwienie w rzutach przeciw zauroczeniu, a magia go nie uśpi.</translation>
    </message>
    <message>
        <source>Its saves against Frightened have advantage.</source>
        <translation>Ma ułatwienie w rzutach przeciw przerażeniu.</translation>
    </message>
    <message>
        <source>Its saves against being turned have advantage.</source>
        <translation>Ma ułatwienie w rzutach przeciw odpędzaniu.</translation>
    </message>
    <message>
        <source>Its saves against magic of any kind have advantage.</source>
        <translation>Ma ułatwienie w rzutach obronnych przeciw wszelkiej magii.</translation>
    </message>
    <message>
        <source>Its spells need no components.</source>
        <translation>Jego czary nie wymagają komponentów.</translation>
    </message>
    <message>
        <source>Its spells need words alone.</source>
        <translation>Do jego czarów wystarczą słowa.</translation>
    </message>
    <message>
        <source>Its telepathy reaches anyone it has Charmed, even across planes.</source>
        <translation>Telepatią sięga każdego, kogo zauroczył, nawet na innych planach.</translation>
    </message>
    <message>
        <source>Its thoughts and feelings cannot be read, and it may refuse any divination. Insight against it has disadvantage.</source>
        <translation>Nie da się czytać jego myśli ani uczuć i może odrzucić każde wieszczenie. Intuicja przeciw niemu ma utrudnienie.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected.</source>
        <translation>Trzy ryki następują po kolei i zaczynają się od nowa po długim odpoczynku. Działają tylko na tych, którzy je słyszą.</translation>
    </message>
    <message>
        <source>Its three roars come in order, starting over after a long rest. Only those who hear it are affected. One save ends the fear and the paralysis together.</source>
        <translation>Trzy ryki następują po kolei i zaczynają się od nowa po długim odpoczynku. Działają tylko na tych, którzy je słyszą. Jeden rzut kończy zarazem strach i paraliż.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of all disease and poison.</source>
        <translation>Dotyk uwalnia też inne stworzenie od wszelkich chorób i trucizn.</translation>
    </message>
    <message>
        <source>Its touch also rids another creature of curses, disease, poison, blindness and deafness.</source>
        <translation>Dotyk uwalnia też inne stworzenie od klątw, chorób, trucizn, ślepoty i głuchoty.</translation>
    </message>
    <message>
        <source>Its touch reveals a creature&apos;s mood, and on a failed save its alignment. Undead, fiends and celestials always fail.</source>
        <translation>Dotykiem poznaje nastrój stworzenia, a przy nieudanym rzucie także charakter. Nieumarli, czarty i niebianie zawsze ponoszą porażkę.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to AC, Reflex, ranged attacks and Dexterity skills.</source>
        <translation>Wartość to kara stanu do KP, Refleksu, ataków dystansowych i umiejętności Zręczności.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Fortitude. Hit points and their maximum fall by the value times its level. A night’s rest lowers it by 1.</source>
        <translation>Wartość to kara stanu do Wytrwałości. Punkty życia i ich maksimum spadają o wartość razy poziom. Nocny odpoczynek obniża ją o 1.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to Will, spell attacks, spell DCs and mental skills. To cast takes a flat check at DC 5 plus the value.</source>
        <translation>Wartość to kara stanu do Woli, ataków czarem, ST czarów i umiejętności umysłowych. Rzucenie czaru wymaga czystego testu o ST 5 plus wartość.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It falls by 1 at the end of each of its turns.</source>
        <translation>Wartość to kara stanu do wszystkich testów i ST, także KP. Spada o 1 na koniec każdej jego tury.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to all checks and DCs, AC too. It swallows nothing. An action and a Fortitude save lower it by 1, or 2 on a critical success.</source>
        <translation>Wartość to kara stanu do wszystkich testów i ST, także KP. Niczego nie przełknie. Akcja i rzut na Wytrwałość obniżają ją o 1, a przy krytycznym sukcesie o 2.</translation>
    </message>
    <message>
        <source>Its value is a status penalty to melee attacks, their damage and Athletics.</source>
        <translation>Wartość to kara stanu do ataków wręcz, ich obrażeń i Atletyki.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical.</source>
        <translation>Jego trafienia bronią liczą się jako magiczne.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 3d8 damage.</source>
        <translation>Jego trafienia bronią liczą się jako magiczne. Jego ataki zawierają już dodatkowe 3d8 obrażeń.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 4d8 damage.</source>
        <translation>Jego trafienia bronią liczą się jako magiczne. Jego ataki zawierają już dodatkowe 4d8 obrażeń.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 5d8 damage.</source>
        <translation>Jego trafienia bronią liczą się jako magiczne. Jego ataki zawierają już dodatkowe 5d8 obrażeń.</translation>
    </message>
    <message>
        <source>Its weapon hits count as magical. Its attacks already include the extra 6d8 damage.</source>
        <translation>Jego trafienia bronią liczą się jako magiczne. Jego ataki zawierają już dodatkowe 6d8 obrażeń.</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Szakal</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Oszczep</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Jumper</source>
        <translation>Skoczek</translation>
    </message>
    <message>
        <source>Keen Hearing</source>
        <translation>Czuły słuch</translation>
    </message>
    <message>
        <source>Keen Hearing and Sight</source>
        <translation>Czuły słuch i wzrok</translation>
    </message>
    <message>
        <source>Keen Hearing and Smell</source>
        <translation>Czuły słuch i węch</translation>
    </message>
    <message>
        <source>Keen Senses</source>
        <translation>Wyostrzone zmysły</translation>
    </message>
    <message>
        <source>Keen Sight</source>
        <translation>Bystry wzrok</translation>
    </message>
    <message>
        <source>Keen Sight and Smell</source>
        <translation>Czuły wzrok i węch</translation>
    </message>
    <message>
        <source>Keen Smell</source>
        <translation>Czuły węch</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a common fungus.</source>
        <translation>W bezruchu wygląda jak zwykły grzyb.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a heap of magma.</source>
        <translation>W bezruchu wygląda jak bryła magmy.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a piece of ice.</source>
        <translation>W bezruchu wygląda jak kawał lodu.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for a statue.</source>
        <translation>W bezruchu wygląda jak posąg.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for cave rock.</source>
        <translation>W bezruchu wygląda jak naciek jaskiniowy.</translation>
    </message>
    <message>
        <source>Keeping still, it passes for wet stone or a slick of oil.</source>
        <translation>W bezruchu wygląda jak mokry kamień lub plama oleju.</translation>
    </message>
    <message>
        <source>Killer Whale</source>
        <translation>Orka</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Rycerz</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Kołatka</translation>
    </message>
    <message>
        <source>Knocked out and helpless.</source>
        <translation>Pozbawiony przytomności i bezbronny.</translation>
    </message>
    <message>
        <source>Kobold</source>
        <translation>Kobold</translation>
    </message>
    <message>
        <source>Kobold Warrior</source>
        <translation>Kobold wojownik</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Labyrinthine Recall</source>
        <translation>Pamięć labiryntu</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Leże</translation>
    </message>
    <message>
        <source>Lamia</source>
        <translation>Lamia</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>rozmiar duży</translation>
    </message>
    <message>
        <source>Lash</source>
        <translation>Smagnięcie</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Przywództwo</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Leaving reach draws no opportunity attacks.</source>
        <translation>Wyjście z zasięgu nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>Legend Lore</source>
        <translation>Wiedza legend</translation>
    </message>
    <message>
        <source>Legendary Resistance</source>
        <translation>Legendarna odporność</translation>
    </message>
    <message>
        <source>Lemure</source>
        <translation>Lemur</translation>
    </message>
    <message>
        <source>Lesser Restoration</source>
        <translation>Mniejsze przywrócenie</translation>
    </message>
    <message>
        <source>Levels add up. 1: disadvantage on ability checks. 2: half speed. 3: disadvantage on attacks and saves. 4: half the maximum hit points. 5: speed 0. 6: death. A long rest removes one.</source>
        <translation>Poziomy się sumują. 1: utrudnienie w testach cech. 2: połowa szybkości. 3: utrudnienie w atakach i rzutach obronnych. 4: połowa maksimum punktów życia. 5: szybkość 0. 6: śmierć. Długi odpoczynek usuwa jeden.</translation>
    </message>
    <message>
        <source>Levels add up. Each takes 2 off every d20 roll and 5 ft. off its speed. The sixth kills. A long rest removes one.</source>
        <translation>Poziomy się sumują. Każdy odejmuje 2 od każdego rzutu d20 i 5 stóp od szybkości. Szósty zabija. Długi odpoczynek usuwa jeden.</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>Lewitacja</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Lisz</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Wyssanie życia</translation>
    </message>
    <message>
        <source>Lifts every curse from a creature or object. A cursed magic item stays cursed, but its attunement breaks.</source>
        <translation>Zdejmuje wszystkie klątwy z istoty lub obiektu. Przeklęty magiczny przedmiot taki zostaje, lecz dostrojenie pryska.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Światło</translation>
    </message>
    <message>
        <source>Light Crossbow</source>
        <translation>Lekka kusza</translation>
    </message>
    <message>
        <source>Light Hammer</source>
        <translation>Lekki młot</translation>
    </message>
    <message>
        <source>Light Sensitivity</source>
        <translation>Wrażliwość na światło</translation>
    </message>
    <message>
        <source>Lightning Absorption</source>
        <translation>Wchłanianie błyskawic</translation>
    </message>
    <message>
        <source>Lightning Blade</source>
        <translation>Ostrze błyskawic</translation>
    </message>
    <message>
        <source>Lightning Bolt</source>
        <translation>Błyskawica</translation>
    </message>
    <message>
        <source>Lightning Breath</source>
        <translation>Zionięcie błyskawicą</translation>
    </message>
    <message>
        <source>Lightning Storm</source>
        <translation>Burza błyskawic</translation>
    </message>
    <message>
        <source>Lightning Strike</source>
        <translation>Uderzenie pioruna</translation>
    </message>
    <message>
        <source>Lightning heals it by as much as it would have hurt.</source>
        <translation>Błyskawice leczą go o tyle, ile zadałyby obrażeń.</translation>
    </message>
    <message>
        <source>Limited Amphibiousness</source>
        <translation>Ograniczona ziemnowodność</translation>
    </message>
    <message>
        <source>Limited Magic Immunity</source>
        <translation>Ograniczona niewrażliwość na magię</translation>
    </message>
    <message>
        <source>Limited Telepathy</source>
        <translation>Ograniczona telepatia</translation>
    </message>
    <message>
        <source>Links an inanimate plant, Large or bigger, to one on this plane that the caster has seen or touched. Anyone crosses for 5 ft. of movement.</source>
        <translation>Łączy co najmniej dużą nieożywioną roślinę z inną na tym planie, którą czarujący widział lub dotknął. Każdy przechodzi za 5 stóp ruchu.</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lew</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Jaszczurka</translation>
    </message>
    <message>
        <source>Lizardfolk</source>
        <translation>Jaszczuroludź</translation>
    </message>
    <message>
        <source>Loathsome Limbs</source>
        <translation>Ohydne kończyny</translation>
    </message>
    <message>
        <source>Locate Animals or Plants</source>
        <translation>Odnalezienie zwierząt lub roślin</translation>
    </message>
    <message>
        <source>Locate Creature</source>
        <translation>Odnalezienie istoty</translation>
    </message>
    <message>
        <source>Locate Object</source>
        <translation>Odnalezienie przedmiotu</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute, Knock for 10. Forcing or picking it is 10 DC harder. Uses up components worth 25 gp.</source>
        <translation>Zamyka drzwi, okno lub pojemnik dla wszystkich poza wybranymi. Hasło wypowiedziane do 5 stóp znosi zamek na 1 minutę, Kołatka na 10. ST wyważenia i otwarcia wytrychem rośnie o 10. Zużywa komponenty warte 25 sz.</translation>
    </message>
    <message>
        <source>Locks a door, window or container for all but chosen creatures. A password said within 5 feet lifts it for 1 minute. Nothing nonmagical unlocks it. Uses up components worth 25 gp.</source>
        <translation>Zamyka drzwi, okno lub pojemnik dla wszystkich poza wybranymi. Hasło wypowiedziane do 5 stóp znosi zamek na 1 minutę. Nic niemagicznego go nie otworzy. Zużywa komponenty warte 25 sz.</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Długi łuk</translation>
    </message>
    <message>
        <source>Longstrider</source>
        <translation>Szybkonogi</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Długi miecz</translation>
    </message>
    <message>
        <source>Loose objects are hit too. A successful save avoids all but the damage.</source>
        <translation>Trafia też leżące luzem przedmioty. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>Loose objects, and creatures that fail, are pushed 10 ft. from the caster. Heard 300 ft. away.</source>
        <translation>Odpycha o 10 stóp od czarującego luźne obiekty i istoty, które nie zdały. Słychać na 300 stóp.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes, or rejoin at once if held in place.</source>
        <translation>Utracone części ciała odrastają w 2 minuty, przyłożone zrastają się od razu.</translation>
    </message>
    <message>
        <source>Lost body parts grow back in 2 minutes.</source>
        <translation>Utracone części ciała odrastają w 2 minuty.</translation>
    </message>
    <message>
        <source>Luring Song</source>
        <translation>Wabiąca pieśń</translation>
    </message>
    <message>
        <source>Lycanthropy</source>
        <translation>Likantropia</translation>
    </message>
    <message>
        <source>Lying still with its underside hidden, it passes for a leather cloak.</source>
        <translation>W bezruchu i z ukrytym spodem wygląda jak skórzany płaszcz.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain rug.</source>
        <translation>W bezruchu wygląda jak zwykły dywan.</translation>
    </message>
    <message>
        <source>Lying still, it passes for a plain sword.</source>
        <translation>Leżąc bez ruchu, wygląda jak zwykły miecz.</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Buława</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Mage Armor</source>
        <translation>Zbroja maga</translation>
    </message>
    <message>
        <source>Mage Hand</source>
        <translation>Magiczna dłoń</translation>
    </message>
    <message>
        <source>Magic Circle</source>
        <translation>Magiczny krąg</translation>
    </message>
    <message>
        <source>Magic Jar</source>
        <translation>Magiczne naczynie</translation>
    </message>
    <message>
        <source>Magic Missile</source>
        <translation>Magiczny pocisk</translation>
    </message>
    <message>
        <source>Magic Missile and ranged spell attacks never affect it. On a 6 on 1d6 they rebound on the caster.</source>
        <translation>Czar Magiczny pocisk i dystansowe ataki czarem nie działają na nie. Przy 6 na 1d6 odbijają się w czarującego.</translation>
    </message>
    <message>
        <source>Magic Missile, line spells and ranged spell attacks never affect it. Roll 1d6: on a 6 the spell turns back on its caster.</source>
        <translation>Magiczny pocisk, czary w linii i dystansowe ataki czarem na niego nie działają. Rzuć 1d6: przy 6 czar wraca do rzucającego.</translation>
    </message>
    <message>
        <source>Magic Mouth</source>
        <translation>Magiczne usta</translation>
    </message>
    <message>
        <source>Magic Resistance</source>
        <translation>Odporność na magię</translation>
    </message>
    <message>
        <source>Magic Rope</source>
        <translation>Magiczna lina</translation>
    </message>
    <message>
        <source>Magic Weapon</source>
        <translation>Magiczna broń</translation>
    </message>
    <message>
        <source>Magic Weapons</source>
        <translation>Magiczna broń</translation>
    </message>
    <message>
        <source>Magic cannot spy on it or read its mind unless it allows. Insight checks on it have disadvantage.</source>
        <translation>Bez jego zgody magia nie może go śledzić ani czytać mu w myślach. Testy Intuicji wobec niego mają utrudnienie.</translation>
    </message>
    <message>
        <source>Magic of the Spider Queen</source>
        <translation>Magia Pajęczej Królowej</translation>
    </message>
    <message>
        <source>Magical darkness defeats light and darkvision here. It needs concentration, for 10 minutes at most.</source>
        <translation>Magiczna ciemność tłumi tu światło i widzenie w ciemności. Wymaga koncentracji, najwyżej 10 minut.</translation>
    </message>
    <message>
        <source>Magical darkness follows it while it concentrates, up to 10 minutes. It defeats darkvision and natural light, and dispels light spells up to level 2.</source>
        <translation>Póki się koncentruje, do 10 minut, otacza go magiczna ciemność. Blokuje widzenie w ciemności i naturalne światło oraz rozprasza czary światła do kręgu 2.</translation>
    </message>
    <message>
        <source>Magma Mephit</source>
        <translation>Mefit magmy</translation>
    </message>
    <message>
        <source>Magmin</source>
        <translation>Magmin</translation>
    </message>
    <message>
        <source>Magnificent Mansion</source>
        <translation>Wspaniała rezydencja</translation>
    </message>
    <message>
        <source>Major Image</source>
        <translation>Większy obraz</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes a bonus action, heals 1 hit point and feeds for a day.</source>
        <translation>Tworzy 10 jagód, które działają przez 24 godziny. Zjedzenie jednej wymaga akcji dodatkowej, leczy 1 PW i syci na dzień.</translation>
    </message>
    <message>
        <source>Makes 10 berries that keep for 24 hours. Eating one takes an action, heals 1 hit point and feeds for a day.</source>
        <translation>Tworzy 10 jagód, które działają przez 24 godziny. Zjedzenie jednej wymaga akcji, leczy 1 PW i syci na dzień.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food, a day&apos;s ration for 15 humanoids or 5 mounts. The food keeps for 24 hours.</source>
        <translation>Tworzy 30 galonów czystej wody i 45 funtów prostego jedzenia, dzienną rację dla 15 humanoidów lub 5 wierzchowców. Jedzenie psuje się po 24 godzinach.</translation>
    </message>
    <message>
        <source>Makes 30 gallons of clean water and 45 pounds of plain food. The food keeps for 24 hours.</source>
        <translation>Tworzy 30 galonów czystej wody i 45 funtów prostego jedzenia. Jedzenie psuje się po 24 godzinach.</translation>
    </message>
    <message>
        <source>Makes a familiar object within a 5-foot cube, +5 feet per higher slot level. Its briefest material sets how long it lasts: 1 minute for mithral and adamantine, 10 minutes for gems, 1 hour for precious metal, 12 hours for crystal and stone, 24 hours for plant matter. A spell that uses it as a component fails.</source>
        <translation>Tworzy znany przedmiot w sześcianie 5 stóp, +5 stóp na wyższy poziom komórki. Trwa według najmniej trwałego materiału: roślinny 24 godziny, kamień lub kryształ 12 godzin, metal szlachetny 1 godzinę, klejnoty 10 minut, adamantyt lub mithral 1 minutę. Czar używający go jako komponentu zawodzi.</translation>
    </message>
    <message>
        <source>Makes giant versions of 10 centipedes, 3 spiders, 5 wasps or 1 scorpion. They obey spoken orders and act on the caster&apos;s turn. Each shrinks back at 0 hit points, or for the caster&apos;s action.</source>
        <translation>Zmienia w olbrzymie 10 wijów, 3 pająki, 5 os lub 1 skorpiona. Słuchają ustnych rozkazów i działają w turze czarującego. Każdy maleje przy 0 PW lub za akcję czarującego.</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mamut</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>Mantykora</translation>
    </message>
    <message>
        <source>Marilith</source>
        <translation>Marilith</translation>
    </message>
    <message>
        <source>Marks an object of up to 10 lb. and 6 ft. Crushing the linked 1000 gp sapphire (an action) brings it to hand from anywhere; if someone has it, the caster only learns who and where.</source>
        <translation>Znaczy przedmiot do 10 funtów i 6 stóp. Skruszenie powiązanego szafiru za 1000 sz (akcja) sprowadza go zewsząd do ręki; jeśli ktoś go ma, wiadomo tylko kto i gdzie.</translation>
    </message>
    <message>
        <source>Martial Advantage</source>
        <translation>Przewaga bojowa</translation>
    </message>
    <message>
        <source>Mass Cure Wounds</source>
        <translation>Masowe leczenie ran</translation>
    </message>
    <message>
        <source>Mass Heal</source>
        <translation>Masowe uleczenie</translation>
    </message>
    <message>
        <source>Mass Healing Word</source>
        <translation>Masowe kojące słowo</translation>
    </message>
    <message>
        <source>Mass Suggestion</source>
        <translation>Masowa sugestia</translation>
    </message>
    <message>
        <source>Mastiff</source>
        <translation>Mastif</translation>
    </message>
    <message>
        <source>Maul</source>
        <translation>Młot dwuręczny</translation>
    </message>
    <message>
        <source>May instead be acid, cold, lightning, poison, psychic or thunder. Each 8 rolled adds 1d8, at most as many times as the casting modifier.</source>
        <translation>Zamiast ognia może to być kwas, zimno, błyskawice, trucizna, psychiczne lub grzmot. Każde 8 dodaje 1d8, najwyżej tyle razy, ile wynosi modyfikator czarowania.</translation>
    </message>
    <message>
        <source>May not attack or harm whoever charmed it. That one has advantage on social checks with it.</source>
        <translation>Nie może atakować ani krzywdzić tego, kto go zauroczył. Ten ma wobec niego ułatwienie w testach społecznych.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medycyna</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>rozmiar średni</translation>
    </message>
    <message>
        <source>Medium or Small</source>
        <translation>rozmiar średni lub mały</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Meduza</translation>
    </message>
    <message>
        <source>Meld into Stone</source>
        <translation>Wtopienie w kamień</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Naprawa</translation>
    </message>
    <message>
        <source>Merfolk</source>
        <translation>Syren</translation>
    </message>
    <message>
        <source>Merfolk Skirmisher</source>
        <translation>Syren harcownik</translation>
    </message>
    <message>
        <source>Merrow</source>
        <translation>Merrow</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Wiadomość</translation>
    </message>
    <message>
        <source>Meteor Swarm</source>
        <translation>Rój meteorów</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimik</translation>
    </message>
    <message>
        <source>Mimicry</source>
        <translation>Naśladownictwo</translation>
    </message>
    <message>
        <source>Mind Blank</source>
        <translation>Pustka umysłu</translation>
    </message>
    <message>
        <source>Mind Invasion</source>
        <translation>Wtargnięcie do umysłu</translation>
    </message>
    <message>
        <source>Mind Jolt</source>
        <translation>Wstrząs umysłu</translation>
    </message>
    <message>
        <source>Mind Spike</source>
        <translation>Kolec umysłu</translation>
    </message>
    <message>
        <source>Mind-Rending Roar</source>
        <translation>Ryk rozdzierający umysł</translation>
    </message>
    <message>
        <source>Minor Illusion</source>
        <translation>Pomniejsza iluzja</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotaur</translation>
    </message>
    <message>
        <source>Minotaur Skeleton</source>
        <translation>Szkielet minotaura</translation>
    </message>
    <message>
        <source>Minotaur of Baphomet</source>
        <translation>Minotaur Bafometa</translation>
    </message>
    <message>
        <source>Mirage Arcane</source>
        <translation>Magiczny miraż</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <translation>Lustrzane odbicia</translation>
    </message>
    <message>
        <source>Mislead</source>
        <translation>Zmylenie</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: a creature counts as another type; an object seems magical, mundane or of another school. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Zwodzi magię co do chętnej istoty lub wolnego przedmiotu: istota uchodzi za inny typ; przedmiot zdaje się magiczny, zwykły lub z innej szkoły. Rzucany codziennie przez 30 dni trwa do rozproszenia.</translation>
    </message>
    <message>
        <source>Misleads magic about a willing creature or unattended object: it shows a false aura (magical, mundane or another school), a false type or alignment, or both. Cast daily for 30 days, it stays until dispelled.</source>
        <translation>Zwodzi magię co do chętnej istoty lub wolnego przedmiotu: pokazuje fałszywą aurę (magiczną, zwykłą lub innej szkoły), fałszywy typ lub charakter albo jedno i drugie. Rzucany codziennie przez 30 dni trwa do rozproszenia.</translation>
    </message>
    <message>
        <source>Misty Escape</source>
        <translation>Mglista ucieczka</translation>
    </message>
    <message>
        <source>Misty Step</source>
        <translation>Krok przez mgłę</translation>
    </message>
    <message>
        <source>Moan</source>
        <translation>Jęk</translation>
    </message>
    <message>
        <source>Mockery</source>
        <translation>Drwina</translation>
    </message>
    <message>
        <source>Modify Memory</source>
        <translation>Modyfikacja pamięci</translation>
    </message>
    <message>
        <source>Moonbeam</source>
        <translation>Księżycowy promień</translation>
    </message>
    <message>
        <source>Morningstar</source>
        <translation>Morgensztern</translation>
    </message>
    <message>
        <source>Moulds a stone object up to Medium, or 5 ft. of stone, into any form, such as a passage. Nothing finer than two hinges and a latch.</source>
        <translation>Formuje najwyżej średni kamienny obiekt lub 5 stóp kamienia w cokolwiek, np. przejście. Nic bardziej złożonego niż dwa zawiasy i zasuwka.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Move Earth</source>
        <translation>Poruszenie ziemi</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Porusza się z czarującym. W środku nie można czarować ani sięgnąć tam magią, magiczne przedmioty są zwykłe, a teleportacja, podróże planarne i portale zawodzą. Pola nie da się rozproszyć. Trwające czary są stłumione, a ich czas biegnie, chyba że pochodzą od artefaktu lub bóstwa.</translation>
    </message>
    <message>
        <source>Moves with the caster. No magic can be cast in it or reach into it, magic items are mundane, and teleports, planar travel and portals fail. Summoned or magically made things vanish while inside. It cannot be dispelled. Running spells are suppressed while their time runs on, unless from an artifact or deity.</source>
        <translation>Porusza się z czarującym. W środku nie można czarować ani sięgnąć tam magią, magiczne przedmioty są zwykłe, a teleportacja, podróże planarne i portale zawodzą. Rzeczy przywołane lub stworzone magią chwilowo w nim znikają. Pola nie da się rozproszyć. Trwające czary są stłumione, a ich czas biegnie, chyba że pochodzą od artefaktu lub bóstwa.</translation>
    </message>
    <message>
        <source>Moves with the caster. Only undead and constructs can pass or reach in; spells, ranged weapons and reach weapons still cross. Ends if the caster&apos;s move forces a barred creature through.</source>
        <translation>Porusza się z czarującym. Przejść lub sięgnąć do środka mogą tylko nieumarli i konstrukty; czary, broń dystansowa i o dalekim zasięgu przenikają. Kończy się, gdy ruch czarującego przepchnie przez nią blokowaną istotę.</translation>
    </message>
    <message>
        <source>Mucous Cloud</source>
        <translation>Chmura śluzu</translation>
    </message>
    <message>
        <source>Mucus Cloud</source>
        <translation>Chmura śluzu</translation>
    </message>
    <message>
        <source>Mule</source>
        <translation>Muł</translation>
    </message>
    <message>
        <source>Multiattack</source>
        <translation>Atak wielokrotny</translation>
    </message>
    <message>
        <source>Multiple Heads</source>
        <translation>Wiele głów</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumia</translation>
    </message>
    <message>
        <source>Mummy Lord</source>
        <translation>Władca mumii</translation>
    </message>
    <message>
        <source>Nalfeshnee</source>
        <translation>Nalfeshnee</translation>
    </message>
    <message>
        <source>Natural land looks, sounds and smells like other land; buildings, gear and creatures do not change. Touch may give it away; so does studying it with Investigation against the spell&apos;s DC.</source>
        <translation>Naturalny teren wygląda, brzmi i pachnie jak inny; budowle, ekwipunek i istoty się nie zmieniają. Zdradzić go może dotyk albo badanie z testem Śledztwa przeciw ST czaru.</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Przyroda</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Mdłości</translation>
    </message>
    <message>
        <source>Necrotic Bow</source>
        <translation>Nekrotyczny łuk</translation>
    </message>
    <message>
        <source>Necrotic Ray</source>
        <translation>Nekrotyczny promień</translation>
    </message>
    <message>
        <source>Necrotic Strike</source>
        <translation>Nekrotyczny cios</translation>
    </message>
    <message>
        <source>Necrotic Sword</source>
        <translation>Nekrotyczny miecz</translation>
    </message>
    <message>
        <source>Needle Sword</source>
        <translation>Miecz igła</translation>
    </message>
    <message>
        <source>Needs a component worth 500 gp.</source>
        <translation>Wymaga komponentu wartego 500 sz.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius, 100 feet up. A bolt strikes a point in sight on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Wymaga w górze miejsca na chmurę o promieniu 60 stóp na wysokości 100 stóp. Piorun uderza w widoczny punkt przy rzuceniu i ponownie za akcję. Na zewnątrz w prawdziwej burzy zadaje o 1d10 więcej.</translation>
    </message>
    <message>
        <source>Needs room overhead for a cloud of 60-foot radius. A bolt strikes a point in sight beneath it on casting, and again for an action. Outdoors in a real storm it deals 1d10 more.</source>
        <translation>Wymaga w górze miejsca na chmurę o promieniu 60 stóp. Piorun uderza w widoczny punkt pod nią przy rzuceniu i ponownie za akcję. Na zewnątrz w prawdziwej burzy zadaje o 1d10 więcej.</translation>
    </message>
    <message>
        <source>Neither runs nor charges, and Strength and Dexterity are at -2, until eight hours of rest.</source>
        <translation>Nie biega i nie szarżuje, a Siła i Zręczność mają -2, aż do ośmiu godzin odpoczynku.</translation>
    </message>
    <message>
        <source>Next turn, the caster&apos;s first attack on the target has advantage.</source>
        <translation>W następnej turze pierwszy atak czarującego na cel ma ułatwienie.</translation>
    </message>
    <message>
        <source>Night Hag</source>
        <translation>Nocna wiedźma</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Tylko nocą. Ożywia zwłoki 3 małych lub średnich humanoidów jako ghule; na każde potrzeba onyksu za 150 sz. Akcja dodatkowa wydaje im rozkaz do 120 stóp. Bez rozkazów wykonują Unik i stronią od zagrożeń. Kontrola trwa 24 godziny; ponowne rzucenie w porę zamiast tego ją odnawia. Komórka 7. poziomu: 4 ghule. 8.: 5 ghuli albo 2 ghasty lub upiory. 9.: 6 ghuli, 3 ghasty lub upiory albo 2 mumie.</translation>
    </message>
    <message>
        <source>Night only. Raises 3 Small or Medium humanoid corpses as ghouls; each needs an onyx of 150 gp. A bonus action orders them within 120 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it instead. Slot level 7: 4 ghouls. 8: 5 ghouls, or 2 ghasts or wights. 9: 6 ghouls, 3 ghasts or wights, or 2 mummies.</source>
        <translation>Tylko nocą. Ożywia zwłoki 3 małych lub średnich humanoidów jako ghule; na każde potrzeba onyksu za 150 sz. Akcja dodatkowa wydaje im rozkaz do 120 stóp. Bez rozkazów tylko się bronią. Kontrola trwa 24 godziny; ponowne rzucenie w porę zamiast tego ją odnawia. Komórka 7. poziomu: 4 ghule. 8.: 5 ghuli albo 2 ghasty lub upiory. 9.: 6 ghuli, 3 ghasty lub upiory albo 2 mumie.</translation>
    </message>
    <message>
        <source>Nightmare</source>
        <translation>Koszmar</translation>
    </message>
    <message>
        <source>Nightmare Haunting</source>
        <translation>Nękanie koszmarami</translation>
    </message>
    <message>
        <source>Nightmare Ray</source>
        <translation>Promień koszmaru</translation>
    </message>
    <message>
        <source>Nimble Escape</source>
        <translation>Zwinna ucieczka</translation>
    </message>
    <message>
        <source>No Dexterity bonus to AC, and no attacks of opportunity.</source>
        <translation>Bez premii ze Zręczności do KP i bez ataków okazyjnych.</translation>
    </message>
    <message>
        <source>No actions and no reactions. Its concentration ends.</source>
        <translation>Bez akcji i reakcji. Jego koncentracja się kończy.</translation>
    </message>
    <message>
        <source>No actions of any kind, no reactions and no speech. Its concentration ends. Disadvantage on initiative.</source>
        <translation>Bez żadnych akcji, reakcji i mowy. Jego koncentracja się kończy. Utrudnienie w inicjatywie.</translation>
    </message>
    <message>
        <source>No reactions or bonus actions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Bez reakcji i akcji dodatkowych. Na początku każdej tury rzut 1d10. 1: cały ruch w losowym kierunku, bez akcji. 2–6: nic nie robi. 7–8: jeden atak wręcz na losową istotę w zasięgu, jeśli jest. 9–10: działa swobodnie. Każdy wyższy poziom komórki dodaje 5 stóp promienia.</translation>
    </message>
    <message>
        <source>No reactions. Roll 1d10 as each turn starts. 1: moves fully in a random direction, no action. 2–6: does nothing. 7–8: one melee attack on a random creature in reach, if any. 9–10: acts freely. Each higher slot level adds 5 feet of radius.</source>
        <translation>Bez reakcji. Na początku każdej tury rzut 1d10. 1: cały ruch w losowym kierunku, bez akcji. 2–6: nic nie robi. 7–8: jeden atak wręcz na losową istotę w zasięgu, jeśli jest. 9–10: działa swobodnie. Każdy wyższy poziom komórki dodaje 5 stóp promienia.</translation>
    </message>
    <message>
        <source>No rest does anything for the cursed.</source>
        <translation>Żaden odpoczynek nic nie daje przeklętemu.</translation>
    </message>
    <message>
        <source>No sound arises in it or crosses it, so no verbal components. Whoever is wholly inside is Deafened and takes no thunder damage.</source>
        <translation>Dźwięk w niej nie powstaje ani nie przenika, więc bez komponentów werbalnych. Kto jest cały w środku, jest Głuchy i grzmot go nie rani.</translation>
    </message>
    <message>
        <source>Noble</source>
        <translation>Szlachcic</translation>
    </message>
    <message>
        <source>Nobody sees it. Once it is located, to target it takes a DC 11 flat check.</source>
        <translation>Nikt go nie widzi. Gdy zostanie namierzony, obranie go za cel wymaga czystego testu o ST 11.</translation>
    </message>
    <message>
        <source>Nondetection</source>
        <translation>Niewykrywalność</translation>
    </message>
    <message>
        <source>Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 inches of ordinary wood or metal a round.</source>
        <translation>Niemagiczna amunicja, która je zrani, ulega zniszczeniu. Niemagiczna broń, która zrani je w kontakcie, dostaje kumulatywne -1 do trafienia i pęka przy -5. Karę usuwa czar Naprawa. W rundę przeżera 2 cale zwykłego drewna lub metalu.</translation>
    </message>
    <message>
        <source>Not against a creature it grapples.</source>
        <translation>Nie przeciw stworzeniu, które trzyma.</translation>
    </message>
    <message>
        <source>Not while it grapples someone.</source>
        <translation>Nie wtedy, gdy kogoś trzyma.</translation>
    </message>
    <message>
        <source>Nothing can change its shape.</source>
        <translation>Nic nie może zmienić jego postaci.</translation>
    </message>
    <message>
        <source>Noxious Miasma</source>
        <translation>Trujące wyziewy</translation>
    </message>
    <message>
        <source>Objects and buildings take double damage from it.</source>
        <translation>Przedmiotom i budowlom zadaje podwójne obrażenia.</translation>
    </message>
    <message>
        <source>Objects, and creatures that fail, glow dimly for 10 feet and gain nothing from invisibility. Attackers who see them have advantage.</source>
        <translation>Przedmioty i istoty po porażce świecą słabo na 10 stóp i nie korzystają z niewidzialności. Atakujący, którzy je widzą, mają ułatwienie.</translation>
    </message>
    <message>
        <source>Ocean Spear</source>
        <translation>Oceaniczna włócznia</translation>
    </message>
    <message>
        <source>Ochre Jelly</source>
        <translation>Ochrowa galareta</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Ośmiornica</translation>
    </message>
    <message>
        <source>Off-Guard</source>
        <translation>Odsłonięty</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. A manipulate action needs a DC 5 flat check.</source>
        <translation>Odsłonięty i unieruchomiony. Akcja manipulacji wymaga czystego testu o ST 5.</translation>
    </message>
    <message>
        <source>Off-guard and immobilized. It can attack or manipulate only to get free.</source>
        <translation>Odsłonięty i unieruchomiony. Może atakować lub manipulować tylko po to, by się uwolnić.</translation>
    </message>
    <message>
        <source>Off-guard, and attacks targets at random, with no reactions. Damage gives it a DC 11 flat check to recover.</source>
        <translation>Odsłonięty, atakuje losowe cele i nie ma reakcji. Po obrażeniach dochodzi do siebie czystym testem o ST 11.</translation>
    </message>
    <message>
        <source>Off-guard, and can act only with its mind.</source>
        <translation>Odsłonięty; może działać tylko umysłem.</translation>
    </message>
    <message>
        <source>Off-guard, with a circumstance penalty of 2 to its attacks. It can only crawl or stand up.</source>
        <translation>Odsłonięty, z karą sytuacyjną 2 do ataków. Może się tylko czołgać lub wstać.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogr</translation>
    </message>
    <message>
        <source>Ogre Zombie</source>
        <translation>Ogr zombi</translation>
    </message>
    <message>
        <source>On a Dex save for half damage, it takes none if it passes and half if it fails.</source>
        <translation>Przy rzucie na Zręczność o połowę obrażeń sukces oznacza brak obrażeń, a porażka połowę.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Przy nieudanym rzucie maksimum spada o obrażenia z trafienia. Obniżone maksimum trwa do długiego odpoczynku; przy 0 cel umiera.</translation>
    </message>
    <message>
        <source>On a failed save the maximum drops by the hit&apos;s damage. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain becomes its zombie after 24 hours, unless revived or destroyed; it commands 12 at most.</source>
        <translation>Przy nieudanym rzucie maksimum spada o obrażenia z trafienia. Obniżone maksimum trwa do długiego odpoczynku; przy 0 cel umiera. Tak zabity humanoid po 24 godzinach staje się jego zombi, chyba że go wskrzeszono lub zniszczono; włada najwyżej 12.</translation>
    </message>
    <message>
        <source>On a failure it drops what it holds and must Dash away each turn by the safest way, if there is one. It saves again only on ending a turn with no line of sight to the caster.</source>
        <translation>Przy porażce upuszcza, co trzyma, i co turę musi uciekać Sprintem najbezpieczniejszą drogą, jeśli ma dokąd. Powtarza rzut tylko, gdy kończy turę, nie mając czarującego w polu widzenia.</translation>
    </message>
    <message>
        <source>On a failure, one nonmagical metal weapon or armour of the target gets a stacking -1 to hit or to AC. Weapons break at -5, armour at AC 10. Mending removes the penalty.</source>
        <translation>Przy porażce jedna niemagiczna metalowa broń lub zbroja celu dostaje kumulatywne -1 do trafienia lub KP. Broń pęka przy -5, zbroja przy KP 10. Karę usuwa czar Naprawa.</translation>
    </message>
    <message>
        <source>On becoming Bloodied or meeting lightning or slashing damage, it divides if Medium or Large with 10 or more hit points. The two halves are a size smaller, share its hit points (round down) and keep its initiative.</source>
        <translation>Gdy zostaje ciężko ranne albo trafiają je błyskawice lub cięcie, dzieli się, o ile jest średnie lub duże i ma co najmniej 10 punktów życia. Obie połówki są o rozmiar mniejsze, dzielą punkty życia (w dół) i zachowują inicjatywę.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge is moved on a failure and can be held aloft. An object up to Huge can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Przy rzuceniu i potem akcją przesuwa jeden widoczny cel o 30 stóp w zasięgu. Najwyżej wielka istota przesuwa się przy porażce i może wisieć w powietrzu. Obiektem najwyżej wielkim można precyzyjnie operować; posiadacz broni się tak samo. Nowy cel uwalnia stary.</translation>
    </message>
    <message>
        <source>On casting and as an action, moves one visible target 30 ft. within range. A creature up to Huge that loses a contest of Strength against the casting ability is Restrained until the caster&apos;s next turn ends, even in midair. An object of up to 1000 lb. can be finely handled; its holder resists the same way. A new target frees the old.</source>
        <translation>Przy rzuceniu i potem akcją przesuwa jeden widoczny cel o 30 stóp w zasięgu. Najwyżej wielka istota, która przegra test sporny Siły z cechą czarowania, jest skrępowana do końca następnej tury czarującego, nawet w powietrzu. Obiektem do 1000 funtów można precyzyjnie operować; posiadacz broni się tak samo. Nowy cel uwalnia stary.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or disadvantage on attacks and checks instead, saving again as its turns end.</source>
        <translation>Przy rzuceniu i akcją celuje w jedną widoczną istotę, która jeszcze się nie oparła. Do wyboru: śpi do obrażeń lub ocucenia akcją; albo jest przerażona i ucieka Sprintem, aż będzie 60 stóp dalej i straci czarującego z oczu; albo ma utrudnienie w atakach i testach i powtarza rzut na koniec swoich tur.</translation>
    </message>
    <message>
        <source>On casting and as an action, targets one creature in sight that has not yet resisted it. Choose: asleep until damaged or shaken with an action; frightened instead, Dashing away until 60 feet off and out of sight; or poisoned instead.</source>
        <translation>Przy rzuceniu i akcją celuje w jedną widoczną istotę, która jeszcze się nie oparła. Do wyboru: śpi do obrażeń lub ocucenia akcją; albo jest przerażona i ucieka Sprintem, aż będzie 60 stóp dalej i straci czarującego z oczu; albo jest zatruta.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language and Intelligence 4 or more. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with a won Intelligence contest. Thin lead blocks it, as do metal (2 inches) and rock (2 feet).</source>
        <translation>Przy rzuceniu i akcją: wyczuwa umysły do 30 stóp albo czyta powierzchowne myśli jednej widzianej lub wyczutej tam istoty. Musi ona mieć język i Inteligencję co najmniej 4. Kolejna akcja sonduje głębiej, co cel zauważa; kończy on czar udanym rzutem na Mądrość albo akcją z wygranym testem spornym Inteligencji. Nie przenika przez 2 stopy skały, 2 cale metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>On casting and as an action: sense minds within 30 feet, or read the surface thoughts of one seen or sensed there. It needs a language or telepathy. A further action probes deeper, which it notices; a successful Wisdom save ends the spell, as does its action with an Arcana check against the spell&apos;s DC. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Przy rzuceniu i akcją: wyczuwa umysły do 30 stóp albo czyta powierzchowne myśli jednej widzianej lub wyczutej tam istoty. Musi ona mieć język lub telepatię. Kolejna akcja sonduje głębiej, co cel zauważa; kończy on czar udanym rzutem na Mądrość albo akcją z testem Wiedzy tajemnej przeciw ST czaru. Nie przenika przez 1 stopę kamienia, ziemi lub drewna, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>On death its body vanishes; only its gear remains.</source>
        <translation>Po śmierci jego ciało znika; zostaje tylko ekwipunek.</translation>
    </message>
    <message>
        <source>On its first turn it attacks with advantage anyone yet to act. Its hits on Surprised targets are critical.</source>
        <translation>W pierwszej turze atakuje z ułatwieniem tych, którzy jeszcze nie działali. Trafienia zaskoczonych celów są krytyczne.</translation>
    </message>
    <message>
        <source>On its turn, for 10 ft. of movement, it steps into a living tree in reach and out within 5 ft. of another up to 60 ft. away. Both must be at least Large.</source>
        <translation>W swojej turze za 10 stóp ruchu wchodzi w żywe drzewo w zasięgu i wychodzi do 5 stóp od innego, odległego o najwyżej 60 stóp. Oba muszą być co najmniej duże.</translation>
    </message>
    <message>
        <source>On one creature, object or effect, ends every spell no higher than the slot used. Each higher one takes a spellcasting ability check, DC 10 + its level.</source>
        <translation>Na jednej istocie, przedmiocie lub efekcie kończy wszystkie czary nie wyższe od użytej komórki. Każdy wyższy wymaga testu cechy bazowej o ST 10 + jego poziom.</translation>
    </message>
    <message>
        <source>On one plane, it and its master talk by telepathy, and it can share its senses.</source>
        <translation>Na tym samym planie rozmawia z panem telepatycznie i może dzielić z nim zmysły.</translation>
    </message>
    <message>
        <source>On one plane, it knows where its amulet is and comes when the wearer calls. Within 60 ft. it takes half the wearer&apos;s damage instead, rounded up.</source>
        <translation>Na tym samym planie wie, gdzie jest jego amulet, i przybywa na wezwanie noszącego. Do 60 stóp przejmuje połowę jego obrażeń (w górę).</translation>
    </message>
    <message>
        <source>On the same plane it senses where its amulet is, and the wearer can summon it by thought. Within 60 feet it takes half the wearer&apos;s damage (round up).</source>
        <translation>Na tym samym planie wyczuwa swój amulet, a noszący może je wezwać myślą. W zasięgu 60 stóp przejmuje połowę jego obrażeń (w górę).</translation>
    </message>
    <message>
        <source>Once a round the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Raz na rundę czarujący wchodzi w żywe drzewo co najmniej swojej wielkości i wychodzi z innego tego gatunku do 500 stóp; każdy krok to 5 stóp ruchu. Wyczuwa takie drzewa i nie może skończyć w nich tury.</translation>
    </message>
    <message>
        <source>Once in each of its turns the caster enters a living tree at least its size and leaves another of that kind within 500 ft.; each step costs 5 ft. of movement. It senses all such trees, and cannot end a turn in one.</source>
        <translation>Raz na swoją turę czarujący wchodzi w żywe drzewo co najmniej swojej wielkości i wychodzi z innego tego gatunku do 500 stóp; każdy krok to 5 stóp ruchu. Wyczuwa takie drzewa i nie może skończyć w nich tury.</translation>
    </message>
    <message>
        <source>One Large mount on the caster&apos;s initiative, gone at 0 hit points. AC 10 + slot level, 5 + 10 × level hit points, speed 60 (flying from level 4), telepathy 1 mile. Within 5 feet it shares the caster&apos;s healing from levelled spells. Slam: spell attack, 1d8 + level. Damage type and a bonus action per long rest: celestial, radiant, heals 2d8 + level within 5 feet; fey, psychic, teleports 60 feet with rider; fiend, necrotic, frightens one within 60 feet through the caster&apos;s next turn (Wisdom save).</source>
        <translation>Jeden duży wierzchowiec na inicjatywie czarującego; znika przy 0 PW. KP 10 + poziom komórki, PW 5 + 10 × poziom, szybkość 60 (od 4. poziomu lata), telepatia 1 mila. Do 5 stóp dzieli leczenie czarującego z czarów poza sztuczkami. Uderzenie: atak czarem, 1d8 + poziom. Typ obrażeń i akcja dodatkowa raz na długi odpoczynek: niebianin, światłość, leczy 2d8 + poziom do 5 stóp; fey, psychiczne, teleportacja z jeźdźcem o 60 stóp; czart, nekrotyczne, przeraża istotę do 60 stóp do końca następnej tury czarującego (rzut na Mądrość).</translation>
    </message>
    <message>
        <source>One attack with a proficient weapon, using the casting ability to hit and damage; radiant if wished. Extra radiant: 1d6 at level 5, 2d6 at 11, 3d6 at 17.</source>
        <translation>Jeden atak bronią, w której ma biegłość, z cechą czarowania do ataku i obrażeń; wedle woli od światłości. Dodatkowo od światłości: 1d6 na poziomie 5, 2d6 na 11, 3d6 na 17.</translation>
    </message>
    <message>
        <source>One bite per head it has now.</source>
        <translation>Jedno ugryzienie na każdą obecną głowę.</translation>
    </message>
    <message>
        <source>One breath lasts it 1 hour.</source>
        <translation>Jeden oddech starcza mu na 1 godzinę.</translation>
    </message>
    <message>
        <source>One breath lasts it 15 minutes.</source>
        <translation>Jeden oddech starcza mu na 15 minut.</translation>
    </message>
    <message>
        <source>One breath lasts it 30 minutes.</source>
        <translation>Jeden oddech starcza mu na 30 minut.</translation>
    </message>
    <message>
        <source>One creature seen or heard. On a failure only its next attack has disadvantage.</source>
        <translation>Jedna widoczna lub słyszana istota. Przy porażce ma utrudnienie tylko w najbliższym ataku.</translation>
    </message>
    <message>
        <source>One creature that is seen and can hear. On a failure only its next attack has disadvantage.</source>
        <translation>Jedna widoczna istota, która słyszy. Przy porażce ma utrudnienie tylko w najbliższym ataku.</translation>
    </message>
    <message>
        <source>One creature within reach.</source>
        <translation>Jedna istota w zasięgu ręki.</translation>
    </message>
    <message>
        <source>One creature, with its gear. Attacking or casting does not end it.</source>
        <translation>Jedna istota wraz z ekwipunkiem. Atak ani czarowanie nie kończą czaru.</translation>
    </message>
    <message>
        <source>One creature.</source>
        <translation>Jedna istota.</translation>
    </message>
    <message>
        <source>One creature; it gets no save.</source>
        <translation>Jedna istota; bez rzutu obronnego.</translation>
    </message>
    <message>
        <source>One harmless trick within 5 feet square: a breeze that shuts doors, a film of dust or a word in sand, embers that light candles, or mist or a cup of water for 1 minute. Or it roughly shapes a 1-foot cube of an element for 1 hour.</source>
        <translation>Jedna nieszkodliwa sztuczka na polu 5 stóp: powiew zamykający drzwi, warstwa pyłu lub słowo na piasku, iskry zapalające świece albo mgiełka lub kubek wody na 1 minutę. Może też na 1 godzinę z grubsza uformować sześcian żywiołu o boku 1 stopy.</translation>
    </message>
    <message>
        <source>One humanoid it sees; a new victim frees the last. The victim obeys it, and saves again if harmed or given a suicidal order. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Jeden widziany humanoid; nowa ofiara uwalnia poprzednią. Ofiara jest posłuszna i powtarza rzut, gdy dozna krzywdy lub dostanie samobójczy rozkaz. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>One of its heads is always awake.</source>
        <translation>Jedna z jego głów zawsze czuwa.</translation>
    </message>
    <message>
        <source>One omen: a booming voice (advantage on Intimidation), altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Jeden znak: grzmiący głos (ułatwienie w Zastraszaniu), zmiana płomieni lub oczu, niegroźne wstrząsy, krótki dźwięk albo otwarcie lub zatrzaśnięcie niezaryglowanych drzwi czy okna. Do 3 trwających naraz.</translation>
    </message>
    <message>
        <source>One omen: a booming voice, altered flames or eyes, harmless tremors, a brief sound, or an unlocked door or window flung open or shut. Up to 3 lasting ones at once.</source>
        <translation>Jeden znak: grzmiący głos, zmiana płomieni lub oczu, niegroźne wstrząsy, krótki dźwięk albo otwarcie lub zatrzaśnięcie niezaryglowanych drzwi czy okna. Do 3 trwających naraz.</translation>
    </message>
    <message>
        <source>One or two trees in sight within 60 feet become its obedient copies: Intelligence and Charisma 1, mute, without this action, acting right after it. They last 1 day, or until it dies or is over 120 feet away.</source>
        <translation>Jedno lub dwa widoczne drzewa w zasięgu 60 stóp stają się jego posłusznymi kopiami: Inteligencja i Charyzma 1, nieme, bez tej akcji, działają zaraz po nim. Trwają 1 dzień albo do jego śmierci lub oddalenia o ponad 120 stóp.</translation>
    </message>
    <message>
        <source>One small trick: show the weather of the coming 24 hours, open a bud, make a harmless sight, sound or smell within a 5-foot cube, or light or douse a small fire.</source>
        <translation>Jedna drobna sztuczka: pokazuje pogodę na 24 godziny, otwiera pąk, tworzy nieszkodliwy obraz, dźwięk lub zapach w sześcianie 5 stóp albo zapala lub gasi mały ogień.</translation>
    </message>
    <message>
        <source>One target in sight. At 0 hit points it turns to dust with its nonmagical gear, and only True Resurrection or Wish brings it back. A nonmagical object or force construction is destroyed outright if at most Large; a bigger one loses a 10-foot cube.</source>
        <translation>Jeden widoczny cel. Przy 0 PW rozpada się w pył wraz z niemagicznym ekwipunkiem; przywraca go tylko Prawdziwe zmartwychwstanie lub Życzenie. Najwyżej duży niemagiczny przedmiot lub twór mocy ginie od razu; większy traci sześcian 10 stóp.</translation>
    </message>
    <message>
        <source>One target it sees. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Jeden widziany cel. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>One target it sees. The victim obeys it, has no reactions and shares telepathy with it at any range, until it dies or they are on different planes. The victim saves again when damaged, and once per 24 hours if 1 mile or more away.</source>
        <translation>Jeden widziany cel. Ofiara jest mu posłuszna, nie ma reakcji i łączy się z nim telepatycznie na każdą odległość, aż on zginie lub znajdą się na różnych planach. Powtarza rzut po obrażeniach i raz na 24 godziny, gdy jest co najmniej 1 milę dalej.</translation>
    </message>
    <message>
        <source>One target. Repeat saves have disadvantage while it is in sight.</source>
        <translation>Jeden cel. Póki jest w polu widzenia, powtórne rzuty mają utrudnienie.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, a lord&apos;s included.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Porażka o 5 lub więcej dodaje paraliż na ten sam czas. Sukces daje na 24 godziny niewrażliwość na spojrzenie każdej mumii, także władcy.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Failing by 5 or more adds Paralyzed for as long. Saving gives 24 hours of immunity to every mummy&apos;s glare, but not a mummy lord&apos;s.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Porażka o 5 lub więcej dodaje paraliż na ten sam czas. Sukces daje na 24 godziny niewrażliwość na spojrzenie każdej mumii, lecz nie władcy mumii.</translation>
    </message>
    <message>
        <source>One target; each must see the other. Humanoids only; the victim accepts its bite willingly. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Tylko humanoidy; ofiara dobrowolnie daje się ugryźć. Cel ma go za bliskiego przyjaciela, lecz nie jest kontrolowany, i powtarza rzut, gdy on lub jego sojusznicy go skrzywdzą. Urok kończy wcześniej jego śmierć, rozdzielenie na różne plany lub jego akcja dodatkowa.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It can hold 1 humanoid and 3 beasts this way, and no other kinds. The target treats it as a dear friend but is not controlled, and saves again whenever it or its allies harm the target. The charm ends early if it dies, they are on different planes, or it spends a bonus action. A target that saves is immune to this for 24 hours.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Może tak utrzymać 1 humanoida i 3 bestie, innych stworzeń nie. Cel ma go za bliskiego przyjaciela, lecz nie jest kontrolowany, i powtarza rzut, gdy on lub jego sojusznicy go skrzywdzą. Urok kończy wcześniej jego śmierć, rozdzielenie na różne plany lub jego akcja dodatkowa. Udany rzut obronny daje niewrażliwość na to na 24 godziny.</translation>
    </message>
    <message>
        <source>One target; each must see the other. It takes Lesser Restoration or like magic to restore sight.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Wzrok przywraca tylko Mniejsze przywrócenie lub podobna magia.</translation>
    </message>
    <message>
        <source>One target; each must see the other. The target must be Frightened. A failed save puts it at 0 hit points.</source>
        <translation>Jeden cel; muszą widzieć się nawzajem. Cel musi być przerażony. Nieudany rzut sprowadza go do 0 punktów życia.</translation>
    </message>
    <message>
        <source>One trick: a harmless sensation; light or snuff a small fire; clean, soil, chill, warm or flavour 1 cubic foot; a small mark; a hand-sized trinket or image until the caster&apos;s next turn ends. Up to 3 lasting ones at once.</source>
        <translation>Jedna sztuczka: niegroźne wrażenie; zapalenie lub zgaszenie ognika; oczyszczenie, zabrudzenie, schłodzenie, ogrzanie lub doprawienie 1 stopy sześciennej; znak; drobiazg lub obraz w dłoni do końca następnej tury. Do 3 trwających naraz.</translation>
    </message>
    <message>
        <source>One visible creature.</source>
        <translation>Jedna widoczna istota.</translation>
    </message>
    <message>
        <source>One visible creature. Cover does not help its save.</source>
        <translation>Jedna widoczna istota. Osłona nie pomaga w rzucie.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals 4d10 psychic, +1d10 per extra slot level.</source>
        <translation>Jedna widoczna istota. Każdy nieudany powtórny rzut zadaje 4d10 psychicznych, +1d10 za wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>One visible creature. Each failed repeat of the save deals the damage again. It also has disadvantage on ability checks.</source>
        <translation>Jedna widoczna istota. Każdy nieudany powtórny rzut zadaje obrażenia ponownie. Ma też utrudnienie w testach cech.</translation>
    </message>
    <message>
        <source>One visible creature. It alone perceives, and believes, a phantasm within a 10 ft. cube. A dangerous one deals 2d8 psychic on each of the caster&apos;s turns if within 5 ft. An action and an Investigation check against the spell&apos;s DC expose it. That ends it.</source>
        <translation>Jedna widoczna istota. Tylko ona postrzega fantom w sześcianie 10 stóp i w niego wierzy. Groźny fantom do 5 stóp zadaje 2d8 psychicznych w każdej turze czarującego. Demaskuje to akcja i test Śledztwa przeciw ST czaru. To kończy czar.</translation>
    </message>
    <message>
        <source>One visible creature. It heals fully, stops being Charmed, Frightened, Paralyzed, Poisoned and Stunned, and may stand as a reaction.</source>
        <translation>Jedna widoczna istota. Odzyskuje pełnię życia, traci stany Zauroczony, Przerażony, Sparaliżowany, Zatruty i Ogłuszony i może wstać reakcją.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Intelligence check; minotaurs and goristros always pass. It returns where it left.</source>
        <translation>Jedna widoczna istota. Trafia do labiryntu. Ucieczka to akcja i test Inteligencji o ST 20; minotaury i goristro zdają zawsze. Wraca na swoje miejsce.</translation>
    </message>
    <message>
        <source>One visible creature. It is banished to a labyrinth. Escape takes an action and a DC 20 Investigation check. It returns where it left.</source>
        <translation>Jedna widoczna istota. Trafia do labiryntu. Ucieczka to akcja i test Śledztwa o ST 20. Wraca na swoje miejsce.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side.</source>
        <translation>Jedna widoczna istota. Musi słyszeć i rozumieć. Sugestia musi być wykonalna, mieć do 25 słów i nie szkodzić jawnie. Cel ją spełnia, aż skończy lub zrani go strona czarującego.</translation>
    </message>
    <message>
        <source>One visible creature. It must hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected.</source>
        <translation>Jedna widoczna istota. Musi słyszeć i rozumieć. Sugestia musi brzmieć rozsądnie, mieć do dwóch zdań i nie szkodzić jawnie. Cel ją spełnia, aż skończy lub zrani go strona czarującego. Nie działa na niepodatnych na zauroczenie.</translation>
    </message>
    <message>
        <source>One visible creature. It saves with advantage if being fought. In a language it knows, the caster rewrites up to 10 minutes from its last 24 hours (slot 6: 7 days; 7: 30 days; 8: a year; 9: any time). Damage or another spell on it cancels this. Remove Curse or Greater Restoration undoes it.</source>
        <translation>Jedna widoczna istota. W walce z czarującym rzuca z ułatwieniem. W znanym jej języku czarujący zmienia do 10 minut z ostatnich 24 godzin (komórka 6: 7 dni; 7: 30 dni; 8: rok; 9: dowolnie). Obrażenia lub inny czar to przerywają. Pamięć przywraca Zdjęcie klątwy lub Większe przywrócenie.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. Creatures immune to charm are unaffected.</source>
        <translation>Jedna widoczna istota. Cały ruch zużywa na taniec w miejscu i ma utrudnienie w rzutach obronnych na Zręczność. Akcją może wykonać rzut na Mądrość, by to zakończyć. Nie działa na niepodatnych na zauroczenie.</translation>
    </message>
    <message>
        <source>One visible creature. It spends all movement dancing on the spot and has disadvantage on Dexterity saves. It may spend an action on a Wisdom save to end this. If the first save succeeds, it only loses its movement until its next turn ends.</source>
        <translation>Jedna widoczna istota. Cały ruch zużywa na taniec w miejscu i ma utrudnienie w rzutach obronnych na Zręczność. Akcją może wykonać rzut na Mądrość, by to zakończyć. Gdy pierwszy rzut się uda, traci tylko ruch do końca swojej następnej tury.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Only an unwilling creature saves. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Jedna widoczna istota. Przyjmuje statystyki bestii o SW do własnego SW lub poziomu, bez mowy i czarów. Ma punkty życia postaci; przy 0 wraca, a nadmiar obrażeń przechodzi. Ekwipunek wtapia się i nie działa. Rzut wykonuje tylko niechętna istota. Nie działa na zmiennokształtnych i istoty z 0 punktów życia.</translation>
    </message>
    <message>
        <source>One visible creature. It takes the statistics of a beast of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Ends when the temporary hit points run out.</source>
        <translation>Jedna widoczna istota. Przyjmuje statystyki bestii o SW do własnego SW lub poziomu, bez mowy i czarów. Zachowuje punkty życia, a punkty postaci dostaje jako tymczasowe, do końca czaru. Ekwipunek wtapia się i nie działa. Kończy się wraz z tymczasowymi punktami życia.</translation>
    </message>
    <message>
        <source>One visible creature. On a failure the caster knows where it is on the same plane; hiding and invisibility fail against the caster.</source>
        <translation>Jedna widoczna istota. Przy porażce czarujący zna jej położenie na tym samym planie; ukrycie i niewidzialność na niego nie działają.</translation>
    </message>
    <message>
        <source>One visible creature. Partial cover does not help its save.</source>
        <translation>Jedna widoczna istota. Częściowa osłona nie pomaga w rzucie.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune for 24 hours. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination and cannot teleport. Ends on a set trigger or a level 9 Dispel Magic. Needs components worth 5000 gp.</source>
        <translation>Jedna widoczna istota. Sukces daje niepodatność na 24 godziny. Wybierz: pogrzebanie w kuli mocy, łańcuchy (Skrępowany, nie do ruszenia), półplan, zmniejszenie w klejnocie lub nieprzerwany sen. Nie oddycha, nie je, nie starzeje się i umyka wieszczeniu oraz nie może się teleportować. Koniec: ustalony warunek lub Rozproszenie magii 9. poziomu. Wymaga komponentów za 5000 sz.</translation>
    </message>
    <message>
        <source>One visible creature. Success makes it immune. Choose: buried in a force globe, chained (Restrained, immovable), shut in a demiplane, shrunk into a gem, or in unwakeable sleep. It needs no air or food, does not age and eludes divination. Ends on a set trigger or a level 9 Dispel Magic. Components: 500 gp per Hit Die.</source>
        <translation>Jedna widoczna istota. Sukces daje niepodatność. Wybierz: pogrzebanie w kuli mocy, łańcuchy (Skrępowany, nie do ruszenia), półplan, zmniejszenie w klejnocie lub nieprzerwany sen. Nie oddycha, nie je, nie starzeje się i umyka wieszczeniu. Koniec: ustalony warunek lub Rozproszenie magii 9. poziomu. Komponenty: 500 sz za Kość Wytrzymałości.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, it takes 12d12 psychic.</source>
        <translation>Jedna widoczna istota. Mając do 100 punktów życia, ginie; inaczej otrzymuje 12d12 psychicznych.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 100 hit points it dies; with more, nothing happens.</source>
        <translation>Jedna widoczna istota. Mając do 100 punktów życia, ginie; inaczej nic się nie dzieje.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, it has speed 0 until the caster&apos;s next turn.</source>
        <translation>Jedna widoczna istota. Mając do 150 punktów życia, jest ogłuszona, aż na końcu swojej tury zda rzut na Kondycję. Inaczej ma szybkość 0 do następnej tury czarującego.</translation>
    </message>
    <message>
        <source>One visible creature. With at most 150 hit points it is Stunned until it passes a Constitution save, tried as each of its turns ends. With more, nothing happens.</source>
        <translation>Jedna widoczna istota. Mając do 150 punktów życia, jest ogłuszona, aż na końcu swojej tury zda rzut na Kondycję. Inaczej nic się nie dzieje.</translation>
    </message>
    <message>
        <source>One willing creature can breathe the cone as an action while the spell lasts. The caster may pick acid, cold, lightning or poison instead.</source>
        <translation>Jedna chętna istota może w czasie trwania czaru akcją zionąć stożkiem. Czarujący może też wybrać kwas, zimno, błyskawice lub truciznę.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one attack, Dash, Disengage, Hide or using an object. When it ends, the target is incapacitated with speed 0 through its next turn.</source>
        <translation>Jedna widoczna chętna istota ma podwójną szybkość, ułatwienie w rzutach na Zręczność i co turę jedną akcję więcej: jeden atak, Sprint, Odstąpienie, Ukrycie lub użycie przedmiotu. Po końcu czaru jest obezwładniona i ma szybkość 0 do końca swojej następnej tury.</translation>
    </message>
    <message>
        <source>One willing creature in sight gets double speed, advantage on Dexterity saves and an extra action each turn: one weapon attack, Dash, Disengage, Hide or using an object. When it ends, the target can neither move nor act through its next turn.</source>
        <translation>Jedna widoczna chętna istota ma podwójną szybkość, ułatwienie w rzutach na Zręczność i co turę jedną akcję więcej: jeden atak bronią, Sprint, Odstąpienie, Ukrycie lub użycie przedmiotu. Po końcu czaru nie może się ruszać ani działać do końca swojej następnej tury.</translation>
    </message>
    <message>
        <source>One willing creature. Consumes 100 gp of components.</source>
        <translation>Jedna chętna istota. Zużywa komponenty za 100 sz.</translation>
    </message>
    <message>
        <source>One willing creature. It adds 1d4 to one save, before or after rolling; that ends the spell.</source>
        <translation>Jedna chętna istota. Dodaje 1d4 do jednego rzutu obronnego, przed nim lub po; to kończy czar.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings.</source>
        <translation>Jedna chętna istota. Wspina się z szybkością chodu, bez rąk, nawet po suficie.</translation>
    </message>
    <message>
        <source>One willing creature. It climbs at walking speed, hands free, even on ceilings. One more target per extra slot level.</source>
        <translation>Jedna chętna istota. Wspina się z szybkością chodu, bez rąk, nawet po suficie. Dodatkowy cel za każdy wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft. Consumes 25 gp of components.</source>
        <translation>Jedna chętna istota. Ma prawdziwe widzenie na 120 stóp. Zużywa komponenty za 25 sz.</translation>
    </message>
    <message>
        <source>One willing creature. It has truesight 120 ft., which also shows magically hidden doors and the Ethereal. Consumes 25 gp of components.</source>
        <translation>Jedna chętna istota. Ma prawdziwe widzenie na 120 stóp, które ukazuje też magicznie ukryte drzwi i Plan Eteryczny. Zużywa komponenty za 25 sz.</translation>
    </message>
    <message>
        <source>One willing creature. It resists one chosen type: fire, cold, acid, thunder or lightning.</source>
        <translation>Jedna chętna istota. Ma odporność na wybrany typ: ogień, zimno, kwas, grzmot lub błyskawice.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, alignment or location, and no spell, even Wish, spies on it or controls its mind.</source>
        <translation>Jedna chętna istota. Nic nie odczyta jej myśli ani uczuć, charakteru czy położenia, a żaden czar, nawet Życzenie, jej nie wyśledzi ani nie przejmie umysłu.</translation>
    </message>
    <message>
        <source>One willing creature. Nothing reads its thoughts or emotions, and no spell, even Wish, spies on it or affects its mind.</source>
        <translation>Jedna chętna istota. Nic nie odczyta jej myśli ani uczuć, a żaden czar, nawet Życzenie, jej nie wyśledzi ani nie wpłynie na umysł.</translation>
    </message>
    <message>
        <source>One willing creature. Once a turn it takes 1d4 less damage of one chosen type (not force or psychic).</source>
        <translation>Jedna chętna istota. Raz na turę otrzymuje o 1d4 mniej obrażeń wybranego typu (nie od mocy ani psychicznych).</translation>
    </message>
    <message>
        <source>One willing creature. Once in each of its turns, 10 ft. of movement buys a 30 ft. jump. One more target per extra slot level.</source>
        <translation>Jedna chętna istota. Raz na swoją turę za 10 stóp ruchu skacze na 30 stóp. Dodatkowy cel za każdy wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>One willing creature. The caster takes as much damage as it does. Ends if they are over 60 ft. apart, the caster falls to 0 hit points, or it is recast on either. Both wear a 50 gp ring.</source>
        <translation>Jedna chętna istota. Czarujący otrzymuje tyle obrażeń, co ona. Kończy się, gdy dzieli ich ponad 60 stóp, czarujący spadnie do 0 punktów życia lub czar padnie znów na któreś z nich. Oboje noszą pierścień za 50 sz.</translation>
    </message>
    <message>
        <source>One willing creature. Unarmoured, its base AC is 13 + Dexterity modifier. Putting on armour ends it.</source>
        <translation>Jedna chętna istota. Bez zbroi ma bazową KP 13 + modyfikator Zręczności. Założenie zbroi kończy czar.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it.</source>
        <translation>Jedna chętna istota. Nieumarli, czarty, fey, żywiołaki, niebianie i aberracje atakują ją z utrudnieniem i jej nie zauroczą, nie przerażą ani nie opętają; przeciw już trwającym takim efektom rzuca z ułatwieniem.</translation>
    </message>
    <message>
        <source>One willing creature. Undead, fiends, fey, elementals, celestials and aberrations attack it with disadvantage and cannot charm, frighten or possess it; it saves with advantage against such effects already on it. Consumes 25 gp of components.</source>
        <translation>Jedna chętna istota. Nieumarli, czarty, fey, żywiołaki, niebianie i aberracje atakują ją z utrudnieniem i jej nie zauroczą, nie przerażą ani nie opętają; przeciw już trwającym takim efektom rzuca z ułatwieniem. Zużywa komponenty za 25 sz.</translation>
    </message>
    <message>
        <source>Oni</source>
        <translation>Oni</translation>
    </message>
    <message>
        <source>Only a target with at most 100 hit points saves; failing kills it.</source>
        <translation>Rzuca tylko cel mający najwyżej 100 punktów życia; porażka go zabija.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Tylko przeciw stworzeniu najwyżej średniemu. Skrępowanie kończy się wraz z pochwyceniem. Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego.</translation>
    </message>
    <message>
        <source>Only against a Medium or smaller creature. The target cannot breathe. Everything ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Tylko przeciw stworzeniu najwyżej średniemu. Cel nie może oddychać. Wszystko kończy się wraz z pochwyceniem. Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego.</translation>
    </message>
    <message>
        <source>Only against a Prone creature.</source>
        <translation>Tylko przeciw powalonemu stworzeniu.</translation>
    </message>
    <message>
        <source>Only against a creature it grapples. Biting a Large or smaller creature it grapples swallows it, ending the grapple. Inside, the victim is Blinded and Restrained, with total cover from outside, and takes 16d6 acid whenever the swallower&apos;s turn starts. The swallower&apos;s death ends Restrained; crawling out costs 30 ft. of movement and leaves it Prone. After 60+ damage from inside in one turn, the swallower makes a DC 20 Con save as that turn ends; failing, it spits everyone out Prone within 10 ft.</source>
        <translation>Tylko przeciw stworzeniu, które trzyma. Ugryzienie trzymanego stworzenia, najwyżej dużego, połyka je i kończy pochwycenie. Połknięty jest oślepiony i skrępowany, ma pełną osłonę z zewnątrz i na początku każdej tury połykającego otrzymuje 16d6 od kwasu. Śmierć połykającego kończy skrępowanie; wyjście kosztuje 30 stóp ruchu, po czym cel jest powalony. Po 60+ obrażeń od środka w jednej turze połykający wykonuje na jej końcu rzut na Kondycję ST 20; przy porażce wypluwa wszystkich powalonych do 10 stóp.</translation>
    </message>
    <message>
        <source>Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Tylko przeciw celowi chętnemu, obezwładnionemu, skrępowanemu lub przez niego pochwyconemu. Leczy się o zadane obrażenia nekrotyczne. Obniżone maksimum trwa do długiego odpoczynku; przy 0 cel umiera.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object no bigger, or a creature of CR up to its own CR or level, with no speech or spells. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control.</source>
        <translation>Rzut wykonuje tylko niechętna istota. Widoczna istota staje się nie większym obiektem albo istotą o SW do własnego SW lub poziomu, bez mowy i czarów. Zachowuje punkty życia, a punkty postaci dostaje jako tymczasowe, do końca czaru. Ekwipunek wtapia się i nie działa. Albo luźny niemagiczny obiekt staje się posłuszną, nie większą istotą o SW do 9. Po pełnej godzinie trwa do rozproszenia, bez kontroli.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. A visible creature becomes an object, or a creature of CR up to its own CR or level. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. Gear melds in and is useless. Or an unattended mundane object becomes an obedient creature, no bigger, of CR up to 9. After the full hour it lasts until dispelled, without control. Shapechangers and creatures at 0 hit points are unaffected.</source>
        <translation>Rzut wykonuje tylko niechętna istota. Widoczna istota staje się obiektem albo istotą o SW do własnego SW lub poziomu. Ma punkty życia postaci; przy 0 wraca, a nadmiar obrażeń przechodzi. Ekwipunek wtapia się i nie działa. Albo luźny niemagiczny obiekt staje się posłuszną, nie większą istotą o SW do 9. Po pełnej godzinie trwa do rozproszenia, bez kontroli. Nie działa na zmiennokształtnych i istoty z 0 punktów życia.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible creature, or loose object of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Rzut wykonuje tylko niechętna istota. Unosi widoczną istotę albo luźny obiekt do 500 funtów o 20 stóp. Porusza się tylko odpychając, jak przy wspinaczce. Czarujący akcją przesuwa cel o 20 stóp w pionie (siebie ruchem). Lądowanie jest łagodne.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Lifts a visible target of up to 500 lb. by 20 ft. It moves only by pushing off things, as if climbing. The caster shifts it 20 ft. up or down with an action (itself with movement). It lands gently.</source>
        <translation>Rzut wykonuje tylko niechętna istota. Unosi widoczny cel do 500 funtów o 20 stóp. Porusza się tylko odpychając, jak przy wspinaczce. Czarujący akcją przesuwa cel o 20 stóp w pionie (siebie ruchem). Lądowanie jest łagodne.</translation>
    </message>
    <message>
        <source>Only an unwilling creature saves. Seals a creature or object up to Large; nothing passes either way, though it can breathe. An action inside rolls it at half speed; others can carry it. Only Disintegrate breaks it.</source>
        <translation>Rzut wykonuje tylko niechętna istota. Zamyka najwyżej dużą istotę lub obiekt; nic nie przenika w żadną stronę, da się oddychać. Akcją od środka toczy się z połową szybkości; inni mogą ją nieść. Niszczy ją tylko Dezintegracja.</translation>
    </message>
    <message>
        <source>Only enemies are affected.</source>
        <translation>Działa tylko na wrogów.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order.</source>
        <translation>Działa tylko na wrogów. Jego trzy ryki muszą następować po kolei.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Its three roars must come in order. A successful save avoids all but the damage.</source>
        <translation>Działa tylko na wrogów. Jego trzy ryki muszą następować po kolei. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>Only enemies are affected. Whoever starts a turn in the area saves. This stops while it is Incapacitated. Whoever saves is immune to this for 24 hours.</source>
        <translation>Działa tylko na wrogów. Rzuca ten, kto zaczyna turę w obszarze. Nie działa, gdy jest obezwładnione. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only in bat or vampire form. The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage. A humanoid dropped to 0 and buried rises next sunset as its spawn.</source>
        <translation>Tylko w postaci nietoperza lub wampira. Cel musi być chętny, pochwycony, obezwładniony lub skrępowany. Gryzący leczy tyle, ile wynoszą obrażenia nekrotyczne. Humanoid sprowadzony do 0 i pogrzebany wstaje o następnym zachodzie słońca jako jego pomiot.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form.</source>
        <translation>Tylko w postaci niedźwiedzia lub hybrydy.</translation>
    </message>
    <message>
        <source>Only in bear or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Tylko w postaci niedźwiedzia lub hybrydy. Przeklęta ofiara zamiast spaść do 0 staje się istotą jego rodzaju z 10 punktami życia, prowadzoną przez MG. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Tylko w postaci dzika lub hybrydy. Przeklęta ofiara zamiast spaść do 0 staje się istotą jego rodzaju z 10 punktami życia, prowadzoną przez MG. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only in boar or hybrid form. After a straight run of 20 feet or more, a target that is Medium or smaller falls Prone. That target takes 2d6 piercing damage more.</source>
        <translation>Tylko w postaci dzika lub hybrydy. Po szarży w linii prostej na co najmniej 20 stóp powala cel najwyżej średni. Taki cel otrzymuje dodatkowo 2d6 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>Only in humanoid or hybrid form.</source>
        <translation>Tylko w postaci humanoida lub hybrydy.</translation>
    </message>
    <message>
        <source>Only in object form. Whatever touches it sticks: a creature up to Huge is Grappled (escape DC 13). Escape checks have disadvantage.</source>
        <translation>Tylko w postaci przedmiotu. Co go dotknie, przykleja się: najwyżej wielkie stworzenie zostaje pochwycone (ucieczka ST 13). Testy ucieczki mają utrudnienie.</translation>
    </message>
    <message>
        <source>Only in rat or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Tylko w postaci szczura lub hybrydy. Przeklęta ofiara zamiast spaść do 0 staje się istotą jego rodzaju z 10 punktami życia, prowadzoną przez MG. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid.</source>
        <translation>Tylko w tych postaciach: zwierzę, hybryda.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. A humanoid that fails the save catches its lycanthropy.</source>
        <translation>Tylko w tych postaciach: zwierzę, hybryda. Humanoid przy nieudanym rzucie zaraża się jego likantropią.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Claw forces the save. If the target is Prone, a bonus action gives one more attack: Bite.</source>
        <translation>Tylko w tych postaciach: zwierzę, hybryda. Po biegu 15+ stóp prosto na cel trafienie atakiem Pazur w tej turze wymusza rzut obronny. Jeśli cel jest powalony, akcja dodatkowa daje kolejny atak: Ugryzienie.</translation>
    </message>
    <message>
        <source>Only in these forms: animal, hybrid. After a straight run of 15+ ft. at a target, a hit that turn with Tusks deals 2d6 more. That hit forces the save.</source>
        <translation>Tylko w tych postaciach: zwierzę, hybryda. Po biegu 15+ stóp prosto na cel trafienie atakiem Kły w tej turze zadaje o 2d6 więcej. To trafienie wymusza rzut obronny.</translation>
    </message>
    <message>
        <source>Only in these forms: bat, true form. Only against a willing, Incapacitated or Restrained creature, or one it grapples. It heals by the necrotic damage dealt. The lowered maximum lasts until a long rest; at 0 the target dies. A humanoid so slain and buried rises next night as its spawn.</source>
        <translation>Tylko w tych postaciach: nietoperz, prawdziwa postać. Tylko przeciw celowi chętnemu, obezwładnionemu, skrępowanemu lub przez niego pochwyconemu. Leczy się o zadane obrażenia nekrotyczne. Obniżone maksimum trwa do długiego odpoczynku; przy 0 cel umiera. Tak zabity i pogrzebany humanoid następnej nocy powstaje jako jego pomiot.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid.</source>
        <translation>Tylko w tych postaciach: humanoid, hybryda.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Bite and claws as hybrid; the spear as humanoid.</source>
        <translation>Tylko w tych postaciach: humanoid, hybryda. Ugryzienie i pazury jako hybryda; włócznia jako humanoid.</translation>
    </message>
    <message>
        <source>Only in these forms: humanoid, hybrid. Weapons as humanoid or hybrid; claws only as hybrid.</source>
        <translation>Tylko w tych postaciach: humanoid, hybryda. Broń jako humanoid lub hybryda; pazury tylko jako hybryda.</translation>
    </message>
    <message>
        <source>Only in this form: humanoid. Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Tylko w tej postaci: humanoid. Oburącz w zwarciu obrażenia samej broni to 1d8+2.</translation>
    </message>
    <message>
        <source>Only in this form: hybrid.</source>
        <translation>Tylko w tej postaci: hybryda.</translation>
    </message>
    <message>
        <source>Only in this form: object. Keeping still, it passes for a real object.</source>
        <translation>Tylko w tej postaci: przedmiot. W bezruchu wygląda jak prawdziwy przedmiot.</translation>
    </message>
    <message>
        <source>Only in this form: object. Whatever touches it sticks. Checks to escape have disadvantage.</source>
        <translation>Tylko w tej postaci: przedmiot. Cokolwiek go dotknie, przykleja się. Testy ucieczki mają utrudnienie.</translation>
    </message>
    <message>
        <source>Only in this form: true form.</source>
        <translation>Tylko w tej postaci: prawdziwa postać.</translation>
    </message>
    <message>
        <source>Only in this form: true form. It may forgo the damage to grapple instead (escape DC 18).</source>
        <translation>Tylko w tej postaci: prawdziwa postać. Zamiast zadać obrażenia może pochwycić cel (ucieczka ST 18).</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Tylko w postaci tygrysa lub hybrydy. Przeklęta ofiara zamiast spaść do 0 staje się istotą jego rodzaju z 10 punktami życia, prowadzoną przez MG. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only in tiger or hybrid form. It moves as far as its speed. This movement provokes no opportunity attacks. It may then Hide.</source>
        <translation>Tylko w postaci tygrysa lub hybrydy. Przemieszcza się na odległość do swojej szybkości. Ten ruch nie prowokuje ataków okazyjnych. Potem może się ukryć.</translation>
    </message>
    <message>
        <source>Only in vampire form.</source>
        <translation>Tylko w postaci wampira.</translation>
    </message>
    <message>
        <source>Only in vampire form. It can hold up to 2 targets this way.</source>
        <translation>Tylko w postaci wampira. Największa liczba tak trzymanych celów: 2.</translation>
    </message>
    <message>
        <source>Only in wolf or hybrid form. A cursed victim that would drop to 0 becomes one of its kind instead, run by the GM, with 10 hit points. Whoever saves is immune to this for 24 hours.</source>
        <translation>Tylko w postaci wilka lub hybrydy. Przeklęta ofiara zamiast spaść do 0 staje się istotą jego rodzaju z 10 punktami życia, prowadzoną przez MG. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Only magic or a special sense sees it. It attacks with advantage and is attacked with disadvantage.</source>
        <translation>Widzi go tylko magia lub szczególny zmysł. Atakuje z ułatwieniem, a ataki na niego mają utrudnienie.</translation>
    </message>
    <message>
        <source>Only the caster, chosen readers and truesight can read the text; others see gibberish or a decoy message. Dispelling erases it. Consumes 10 gp of components.</source>
        <translation>Tekst odczyta tylko czarujący, wybrani i prawdziwe widzenie; inni widzą bełkot lub fałszywą treść. Rozproszenie go wymazuje. Zużywa komponenty za 10 sz.</translation>
    </message>
    <message>
        <source>Only those who see it are affected.</source>
        <translation>Działa tylko na tych, którzy je widzą.</translation>
    </message>
    <message>
        <source>Only those who see it save. While so charmed, a victim is incapacitated and its speed is 0. Any damage, or another&apos;s action to shake it, frees it.</source>
        <translation>Rzucają tylko ci, którzy widzą wzór. Tak zauroczona ofiara jest obezwładniona i ma szybkość 0. Uwalniają ją dowolne obrażenia lub potrząśnięcie cudzą akcją.</translation>
    </message>
    <message>
        <source>Onslaught</source>
        <translation>Natarcie</translation>
    </message>
    <message>
        <source>Ooze Cube</source>
        <translation>Sześcian szlamu</translation>
    </message>
    <message>
        <source>Opaque, 20 ft. high, 1 thick: 60 ft. long or a ring 20 across. The save is made as the wall appears. Later it deals that damage with no save on first entering in a turn, or ending a turn in it or within 10 ft. of its one chosen hot side.</source>
        <translation>Nieprzejrzysta, 20 stóp wysokości, 1 grubości: 60 stóp długości lub pierścień o średnicy 20. Rzut obronny następuje przy powstaniu ściany. Potem rani tak samo bez rzutu przy pierwszym wejściu w turze albo na końcu tury w niej lub do 10 stóp od wybranej gorącej strony.</translation>
    </message>
    <message>
        <source>Opens a portal 5 to 20 feet wide to an exact spot on another plane, entered from the front only. Speaking a creature&apos;s true name pulls it through from another plane, under no control. Planar rulers can forbid it in their realms. Needs a component worth 5000 gp.</source>
        <translation>Otwiera portal szeroki na 5 do 20 stóp w dokładne miejsce na innym planie; wchodzi się tylko od przodu. Wypowiedzenie prawdziwego imienia istoty ściąga ją z innego planu, bez kontroli nad nią. Władcy planów mogą tego zabronić w swoich domenach. Wymaga komponentu wartego 5000 sz.</translation>
    </message>
    <message>
        <source>Opens a tunnel in wood, plaster or stone: at most 5 ft. wide, 8 high, 20 deep. Anyone inside at the end is put out unharmed.</source>
        <translation>Otwiera tunel w drewnie, tynku lub kamieniu: do 5 stóp szerokości, 8 wysokości, 20 głębokości. Na koniec bezpiecznie wypycha obecnych.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Others save on entering. The wind lasts while it concentrates and sees it; its action moves the wind and captives 60 ft. An action and a DC 18 Str check free a captive to the nearest space outside.</source>
        <translation>Inni rzucają przy wejściu. Wir trwa, póki on się koncentruje i go widzi; akcją przesuwa wir z uwięzionymi o 60 stóp. Akcja i test Siły ST 18 uwalniają uwięzionego na najbliższe pole poza wirem.</translation>
    </message>
    <message>
        <source>Otyugh</source>
        <translation>język otyughów</translation>
    </message>
    <message>
        <source>Otyugh, telepathy 120 ft. (one-way)</source>
        <translation>otyughów, telepatia 120 stóp (jednostronna)</translation>
    </message>
    <message>
        <source>Out of sunlight and running water, an action turns it into a bat, mist, or back; death also restores it. Worn gear changes too, carried gear does not. Bat: Tiny, mute, 5 ft., fly 30. Mist: Medium, mute, no actions, fly 20 (hover); it enters enemy spaces and any air gap but not water, has advantage on Str, Dex and Con saves, and ignores nonmagical damage except sunlight.</source>
        <translation>Poza słońcem i płynącą wodą akcją zmienia się w nietoperza, mgłę lub z powrotem; śmierć też go przywraca. Założony ekwipunek zmienia się z nim, niesiony nie. Nietoperz: malutki, niemy, 5 stóp, lot 30. Mgła: średnia, niema, bez akcji, lot 20 (unoszenie się); wchodzi w przestrzeń wrogów i każdą szczelinę, lecz nie w wodę, ma ułatwienie w rzutach na Siłę, Zręczność i Kondycję i ignoruje niemagiczne obrażenia poza słońcem.</translation>
    </message>
    <message>
        <source>Outdoors only; going inside ends it. Within 5 miles, precipitation, temperature and wind each shift one stage (and the wind may turn). A change takes 1d4 × 10 minutes, and then another can follow.</source>
        <translation>Tylko pod gołym niebem; wejście pod dach kończy czar. W promieniu 5 mil opady, temperatura i wiatr zmieniają się o jeden stopień (wiatr może też zmienić kierunek). Zmiana trwa 1d4 × 10 minut, potem może nastąpić kolejna.</translation>
    </message>
    <message>
        <source>Outside sunlight and running water it becomes a Tiny bat (5 feet, fly 30) or Medium mist (5, hover 20), gear included, or changes back. Neither speaks. Mist cannot act or handle things, shares enemy spaces, passes where air does but not through liquid, and resists all damage but sunlight&apos;s.</source>
        <translation>Poza słońcem i płynącą wodą zmienia się wraz z ekwipunkiem w malutkiego nietoperza (5 stóp, lot 30) lub średnią mgłę (5, unoszenie się 20) albo z powrotem. Żadne nie mówi. Mgła nie ma akcji, niczego nie chwyta, dzieli pole z wrogami, przechodzi tam, gdzie powietrze, lecz nie przez ciecz, i jest odporna na wszystko poza słońcem.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sowa</translation>
    </message>
    <message>
        <source>Owlbear</source>
        <translation>Sowoniedźwiedź</translation>
    </message>
    <message>
        <source>Pack Tactics</source>
        <translation>Taktyka stada</translation>
    </message>
    <message>
        <source>Pact Blade</source>
        <translation>Ostrze paktu</translation>
    </message>
    <message>
        <source>Panicked</source>
        <translation>Spanikowany</translation>
    </message>
    <message>
        <source>Panther</source>
        <translation>Pantera</translation>
    </message>
    <message>
        <source>Paralyzed</source>
        <translation>Sparaliżowany</translation>
    </message>
    <message>
        <source>Paralyzing Breath</source>
        <translation>Paraliżujące zionięcie</translation>
    </message>
    <message>
        <source>Paralyzing Tentacles</source>
        <translation>Paraliżujące macki</translation>
    </message>
    <message>
        <source>Paralyzing Touch</source>
        <translation>Paraliżujący dotyk</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parowanie</translation>
    </message>
    <message>
        <source>Pass without Trace</source>
        <translation>Przejście bez śladu</translation>
    </message>
    <message>
        <source>Passwall</source>
        <translation>Przejście w ścianie</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Pegaz</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Percepcja</translation>
    </message>
    <message>
        <source>Perception +13</source>
        <translation>Percepcja +13</translation>
    </message>
    <message>
        <source>Perception and skills are at -2, and it concentrates only on what holds it. A hostile act ends this.</source>
        <translation>Percepcja i umiejętności mają -2, a skupia się tylko na tym, co go przykuło. Wrogie działanie to kończy.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Występy</translation>
    </message>
    <message>
        <source>Persistent Damage</source>
        <translation>Ciągłe obrażenia</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Perswazja</translation>
    </message>
    <message>
        <source>Petrified</source>
        <translation>Skamieniały</translation>
    </message>
    <message>
        <source>Petrifying Bite</source>
        <translation>Petryfikujące ugryzienie</translation>
    </message>
    <message>
        <source>Petrifying Breath</source>
        <translation>Petryfikujące zionięcie</translation>
    </message>
    <message>
        <source>Petrifying Gaze</source>
        <translation>Petryfikujące spojrzenie</translation>
    </message>
    <message>
        <source>Phantasmal Force</source>
        <translation>Urojona siła</translation>
    </message>
    <message>
        <source>Phantasmal Killer</source>
        <translation>Urojony zabójca</translation>
    </message>
    <message>
        <source>Phantasms</source>
        <translation>Fantazmaty</translation>
    </message>
    <message>
        <source>Phantom Steed</source>
        <translation>Widmowy rumak</translation>
    </message>
    <message>
        <source>Phase Spider</source>
        <translation>Pająk fazowy</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pika</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Szczypce</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Przygwożdżony</translation>
    </message>
    <message>
        <source>Piranha</source>
        <translation>Pirania</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Pirate Captain</source>
        <translation>Kapitan piratów</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistolet</translation>
    </message>
    <message>
        <source>Pit Fiend</source>
        <translation>Czart z czeluści</translation>
    </message>
    <message>
        <source>Planar Ally</source>
        <translation>Sojusznik z innego planu</translation>
    </message>
    <message>
        <source>Planar Binding</source>
        <translation>Planarne spętanie</translation>
    </message>
    <message>
        <source>Plane Shift</source>
        <translation>Przeniesienie między planami</translation>
    </message>
    <message>
        <source>Planetar</source>
        <translation>Planetar</translation>
    </message>
    <message>
        <source>Plant Growth</source>
        <translation>Rozrost roślin</translation>
    </message>
    <message>
        <source>Plants in a fixed area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to.</source>
        <translation>Rośliny w nieruchomym obszarze opowiadają o ostatnim dniu, z miejsca spełniają proste rozkazy, tworzą lub usuwają trudny teren. Można mówić z istotami roślinnymi.</translation>
    </message>
    <message>
        <source>Plants in the area report on the last day, obey simple orders without uprooting, and make or clear difficult terrain. Plant creatures can be talked to. Can free a victim of Entangle.</source>
        <translation>Rośliny w obszarze opowiadają o ostatnim dniu, z miejsca spełniają proste rozkazy, tworzą lub usuwają trudny teren. Można mówić z istotami roślinnymi. Może uwolnić ofiarę czaru Oplątanie.</translation>
    </message>
    <message>
        <source>Plesiosaurus</source>
        <translation>Plezjozaur</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by lead.</source>
        <translation>Wskazuje znaną istotę lub najbliższą z rodzaju widzianego z 30 stóp, do 1000 stóp. Udaremnia to inna postać lub ołów.</translation>
    </message>
    <message>
        <source>Points to a known creature, or the nearest of a kind once seen within 30 ft., up to 1000 ft. away. Foiled by a changed form or by running water 10 ft. wide.</source>
        <translation>Wskazuje znaną istotę lub najbliższą z rodzaju widzianego z 30 stóp, do 1000 stóp. Udaremnia to inna postać lub płynąca woda szeroka na 10 stóp.</translation>
    </message>
    <message>
        <source>Points to an object once seen within 30 ft., or the nearest of a kind, up to 1000 ft. away. Lead blocks it.</source>
        <translation>Wskazuje obiekt widziany z 30 stóp lub najbliższy danego rodzaju, do 1000 stóp. Ołów to blokuje.</translation>
    </message>
    <message>
        <source>Poison Breath</source>
        <translation>Zionięcie trucizną</translation>
    </message>
    <message>
        <source>Poison Burst</source>
        <translation>Wybuch trucizny</translation>
    </message>
    <message>
        <source>Poison Ray</source>
        <translation>Trujący promień</translation>
    </message>
    <message>
        <source>Poison Spray</source>
        <translation>Trujący rozprysk</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Zatruty</translation>
    </message>
    <message>
        <source>Poisoned Dart</source>
        <translation>Zatruta strzałka</translation>
    </message>
    <message>
        <source>Poisonous Snake</source>
        <translation>Jadowity wąż</translation>
    </message>
    <message>
        <source>Poisonous Spittle</source>
        <translation>Trująca ślina</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>Niedźwiedź polarny</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Polimorfia</translation>
    </message>
    <message>
        <source>Pony</source>
        <translation>Kuc</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Opętanie</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Skok na ofiarę</translation>
    </message>
    <message>
        <source>Power Word Heal</source>
        <translation>Słowo mocy: uleczenie</translation>
    </message>
    <message>
        <source>Power Word Kill</source>
        <translation>Słowo mocy: śmierć</translation>
    </message>
    <message>
        <source>Power Word Stun</source>
        <translation>Słowo mocy: ogłuszenie</translation>
    </message>
    <message>
        <source>Prayer of Healing</source>
        <translation>Uzdrawiająca modlitwa</translation>
    </message>
    <message>
        <source>Prestidigitation</source>
        <translation>Kuglarstwo</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Kapłan</translation>
    </message>
    <message>
        <source>Priest Acolyte</source>
        <translation>Kapłan akolita</translation>
    </message>
    <message>
        <source>Primordial (Aquan)</source>
        <translation>pierwotny (wodny)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Auran)</source>
        <translation>pierwotny (wodny, powietrzny)</translation>
    </message>
    <message>
        <source>Primordial (Aquan, Ignan)</source>
        <translation>pierwotny (wodny, ognisty)</translation>
    </message>
    <message>
        <source>Primordial (Auran)</source>
        <translation>pierwotny (powietrzny)</translation>
    </message>
    <message>
        <source>Primordial (Auran, Terran)</source>
        <translation>pierwotny (powietrzny, ziemny)</translation>
    </message>
    <message>
        <source>Primordial (Ignan)</source>
        <translation>pierwotny (ognisty)</translation>
    </message>
    <message>
        <source>Primordial (Ignan, Terran)</source>
        <translation>pierwotny (ognisty, ziemny)</translation>
    </message>
    <message>
        <source>Primordial (Terran)</source>
        <translation>pierwotny (ziemny)</translation>
    </message>
    <message>
        <source>Prismatic Spray</source>
        <translation>Pryzmatyczny rozprysk</translation>
    </message>
    <message>
        <source>Prismatic Wall</source>
        <translation>Pryzmatyczna ściana</translation>
    </message>
    <message>
        <source>Private Sanctum</source>
        <translation>Prywatne sanktuarium</translation>
    </message>
    <message>
        <source>Probing Telepathy</source>
        <translation>Sondująca telepatia</translation>
    </message>
    <message>
        <source>Proboscis</source>
        <translation>Ssawka</translation>
    </message>
    <message>
        <source>Produce Flame</source>
        <translation>Wywołanie płomienia</translation>
    </message>
    <message>
        <source>Programmed Illusion</source>
        <translation>Zaprogramowana iluzja</translation>
    </message>
    <message>
        <source>Project Image</source>
        <translation>Projekcja obrazu</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Powalony</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Ochrona</translation>
    </message>
    <message>
        <source>Protection from Energy</source>
        <translation>Ochrona przed energią</translation>
    </message>
    <message>
        <source>Protection from Evil and Good</source>
        <translation>Ochrona przed dobrem i złem</translation>
    </message>
    <message>
        <source>Protection from Poison</source>
        <translation>Ochrona przed trucizną</translation>
    </message>
    <message>
        <source>Protective Magic</source>
        <translation>Magia ochronna</translation>
    </message>
    <message>
        <source>Protects one creature.</source>
        <translation>Chroni jedną istotę.</translation>
    </message>
    <message>
        <source>Prowl</source>
        <translation>Podchody</translation>
    </message>
    <message>
        <source>Pseudodragon</source>
        <translation>Pseudosmok</translation>
    </message>
    <message>
        <source>Pseudopod</source>
        <translation>Nibynóżka</translation>
    </message>
    <message>
        <source>Psychic Drain</source>
        <translation>Wyssanie psychiki</translation>
    </message>
    <message>
        <source>Pteranodon</source>
        <translation>Pteranodon</translation>
    </message>
    <message>
        <source>Pummel</source>
        <translation>Okładanie</translation>
    </message>
    <message>
        <source>Purify Food and Drink</source>
        <translation>Oczyszczenie jadła i napoju</translation>
    </message>
    <message>
        <source>Purple Worm</source>
        <translation>Purpurowy czerw</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Pościg</translation>
    </message>
    <message>
        <source>Put on a creature or object up to Huge. A named kind of creature saves on coming within 120 feet. Antipathy: frightened, it must move away. Sympathy: charmed instead, it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range. Success gives 1 minute of immunity.</source>
        <translation>Rzucany na najwyżej wielką istotę lub przedmiot. Wskazany rodzaj istot rzuca, gdy podejdzie na 120 stóp. Antypatia: przerażona istota musi się oddalić. Sympatia: zamiast tego jest zauroczona, musi podejść i zostać; rzuca znów, gdy cel ją skrzywdzi. Rzuca też, kończąc turę dalej. Sukces daje niepodatność na 1 minutę.</translation>
    </message>
    <message>
        <source>Put on a creature, an object up to Huge or a 200-foot cube. A named kind of creature saves on seeing it or coming within 60 feet. Antipathy: frightened, it must move away. Sympathy: instead it must approach and stay, and saves again if the target hurts it. It also saves on ending a turn beyond that range and out of sight, and every 24 hours. Success gives 1 minute of immunity.</source>
        <translation>Rzucany na istotę, najwyżej wielki przedmiot lub sześcian 200 stóp. Wskazany rodzaj istot rzuca, gdy ujrzy cel lub podejdzie na 60 stóp. Antypatia: przerażona istota musi się oddalić. Sympatia: zamiast tego musi podejść i zostać; rzuca znów, gdy cel ją skrzywdzi. Rzuca też, kończąc turę dalej i nie widząc celu, oraz co 24 godziny. Sukces daje niepodatność na 1 minutę.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; a bonus action switches sense. Needs a component worth 100 gp.</source>
        <translation>Umieszcza w znanym lub oczywistym miejscu nieruchomy, niewidzialny i nietykalny czujnik. Czarujący przez niego widzi albo słyszy; zmysł zmienia akcją dodatkową. Wymaga komponentu wartego 100 sz.</translation>
    </message>
    <message>
        <source>Puts a fixed, invisible, untouchable sensor in a known or obvious place. The caster sees or hears through it; an action switches sense. Needs a component worth 100 gp.</source>
        <translation>Umieszcza w znanym lub oczywistym miejscu nieruchomy, niewidzialny i nietykalny czujnik. Czarujący przez niego widzi albo słyszy; zmysł zmienia akcją. Wymaga komponentu wartego 100 sz.</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Drąg</translation>
    </message>
    <message>
        <source>Quasit</source>
        <translation>Quasit</translation>
    </message>
    <message>
        <source>Quick Grapple</source>
        <translation>Szybkie pochwycenie</translation>
    </message>
    <message>
        <source>Quickened</source>
        <translation>Przyspieszony</translation>
    </message>
    <message>
        <source>Quipper</source>
        <translation>Kąsacz</translation>
    </message>
    <message>
        <source>Radiant Flame</source>
        <translation>Świetlisty płomień</translation>
    </message>
    <message>
        <source>Radiant Horn</source>
        <translation>Świetlisty róg</translation>
    </message>
    <message>
        <source>Radiant Sword</source>
        <translation>Świetlisty miecz</translation>
    </message>
    <message>
        <source>Radiant Teleport</source>
        <translation>Świetlista teleportacja</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Szał</translation>
    </message>
    <message>
        <source>Raise Dead</source>
        <translation>Wskrzeszenie</translation>
    </message>
    <message>
        <source>Raised Shield</source>
        <translation>Uniesiona tarcza</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>Drapnięcie</translation>
    </message>
    <message>
        <source>Rakshasa</source>
        <translation>Rakszasa</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Taranowanie</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>Furia</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Szczur</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Kruk</translation>
    </message>
    <message>
        <source>Ray of Enfeeblement</source>
        <translation>Promień osłabienia</translation>
    </message>
    <message>
        <source>Ray of Frost</source>
        <translation>Promień mrozu</translation>
    </message>
    <message>
        <source>Ray of Sickness</source>
        <translation>Promień zatrucia</translation>
    </message>
    <message>
        <source>Reactive</source>
        <translation>Szybka reakcja</translation>
    </message>
    <message>
        <source>Reactive Heads</source>
        <translation>Czujne głowy</translation>
    </message>
    <message>
        <source>Read Thoughts</source>
        <translation>Czytanie myśli</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Brawura</translation>
    </message>
    <message>
        <source>Red Dragon Wyrmling</source>
        <translation>Pisklę czerwonego smoka</translation>
    </message>
    <message>
        <source>Redirect Attack</source>
        <translation>Przekierowanie ataku</translation>
    </message>
    <message>
        <source>Reef Shark</source>
        <translation>Rekin rafowy</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Przyciągnięcie</translation>
    </message>
    <message>
        <source>Reflective Carapace</source>
        <translation>Odbijający pancerz</translation>
    </message>
    <message>
        <source>Reflexive Antennae</source>
        <translation>Odruch czułków</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Zregenerowanie</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneracja</translation>
    </message>
    <message>
        <source>Reincarnate</source>
        <translation>Reinkarnacja</translation>
    </message>
    <message>
        <source>Rejuvenation</source>
        <translation>Odrodzenie</translation>
    </message>
    <message>
        <source>Relentless</source>
        <translation>Nieustępliwość</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>Religia</translation>
    </message>
    <message>
        <source>Remains neither rot nor turn undead, and this time does not count toward the limits for raising the dead.</source>
        <translation>Szczątki nie gniją, nie mogą stać się nieumarłym, a ten czas nie wlicza się do terminów wskrzeszania.</translation>
    </message>
    <message>
        <source>Remorhaz</source>
        <translation>Remorhaz</translation>
    </message>
    <message>
        <source>Remove Curse</source>
        <translation>Zdjęcie klątwy</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or all loss of maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Usuwa jedno: 1 poziom wyczerpania, zauroczenie, skamienienie, klątwę (lub dostrojenie do przeklętego przedmiotu), obniżenie jednej cechy albo całe obniżenie maksimum PW. Zużywa komponenty warte 100 sz.</translation>
    </message>
    <message>
        <source>Removes one: 1 level of exhaustion, a charm, petrification, a curse (or attunement to a cursed item), the loss in one ability score, or one effect lowering maximum hit points. Uses up components worth 100 gp.</source>
        <translation>Usuwa jedno: 1 poziom wyczerpania, zauroczenie, skamienienie, klątwę (lub dostrojenie do przeklętego przedmiotu), obniżenie jednej cechy albo jeden efekt obniżający maksimum PW. Zużywa komponenty warte 100 sz.</translation>
    </message>
    <message>
        <source>Rend</source>
        <translation>Rozszarpanie</translation>
    </message>
    <message>
        <source>Repairs one break or tear of up to 1 ft. Lost magic is not restored.</source>
        <translation>Naprawia jedno pęknięcie lub rozdarcie do 1 stopy. Nie przywraca magii.</translation>
    </message>
    <message>
        <source>Repulsion Breath</source>
        <translation>Odpychające zionięcie</translation>
    </message>
    <message>
        <source>Resilient Sphere</source>
        <translation>Sprężysta sfera</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Odporność</translation>
    </message>
    <message>
        <source>Restless Touch</source>
        <translation>Dotyk niepokoju</translation>
    </message>
    <message>
        <source>Restrained</source>
        <translation>Skrępowany</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. It can hold two targets this way, one per limb.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem. Może tak trzymać dwa cele, po jednym na kończynę.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. Its tail cannot strike the held target.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem. Nie może uderzyć ogonem trzymanego celu.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. The held target cannot teleport.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem. Trzymany cel nie może się teleportować.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem. Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego.</translation>
    </message>
    <message>
        <source>Restrained ends with the grapple. While it holds someone, this attack can target nobody else. Against the held target it hits without a roll.</source>
        <translation>Skrępowanie kończy się wraz z pochwyceniem. Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego. Trzymany cel trafia bez rzutu.</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Zmartwychwstanie</translation>
    </message>
    <message>
        <source>Reveals an item&apos;s magic properties, use, attunement and charges, the spell that made it, and spells on it or on a touched creature. Needs components worth 100 gp.</source>
        <translation>Ujawnia magiczne właściwości przedmiotu, użycie, dostrojenie i ładunki, czar, który go stworzył, oraz czary na nim lub na dotkniętej istocie. Wymaga komponentów za 100 sz.</translation>
    </message>
    <message>
        <source>Reverse Gravity</source>
        <translation>Odwrócenie grawitacji</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Ożywia w całości i pełni życia zmarłego do 100 lat temu, nie ze starości i nie nieumarłego. Leczy trucizny i zwykłe choroby. Dusza musi być wolna i chętna. Ma -4 do ataków, rzutów obronnych i testów; każdy długi odpoczynek zmniejsza karę o 1. Jeśli nie żył co najmniej rok, czarujący do długiego odpoczynku nie czaruje i ma w tych rzutach utrudnienie. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 100 years, not of old age and not undead. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. If dead a year or more, the caster cannot cast and has disadvantage on those rolls until a long rest. Consumes 1000 gp of components.</source>
        <translation>Ożywia w całości i pełni życia zmarłego do 100 lat temu, nie ze starości i nie nieumarłego. Leczy trucizny. Ma -4 do ataków, rzutów obronnych i testów; każdy długi odpoczynek zmniejsza karę o 1. Jeśli nie żył co najmniej rok, czarujący do długiego odpoczynku nie czaruje i ma w tych rzutach utrudnienie. Zużywa komponenty za 1000 sz.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, disease and curses. With no body, naming it makes one within 10 ft. The soul must be free and willing. Consumes 25000 gp of components.</source>
        <translation>Ożywia w całości i pełni życia zmarłego do 200 lat temu, nie ze starości; bez trucizn, chorób i klątw. Gdy brak ciała, imię tworzy nowe do 10 stóp. Dusza musi być wolna i chętna. Zużywa komponenty za 25000 sz.</translation>
    </message>
    <message>
        <source>Revives whole, at full hit points, someone dead at most 200 years, not of old age; free of poison, magical contagion, undeath and curses. With no body, naming it makes one within 10 ft. Consumes 25000 gp of components.</source>
        <translation>Ożywia w całości i pełni życia zmarłego do 200 lat temu, nie ze starości; bez trucizn, magicznych zaraz, nieumarłości i klątw. Gdy brak ciała, imię tworzy nowe do 10 stóp. Zużywa komponenty za 25000 sz.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison and mundane disease. The soul must be free and willing. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Ożywia z 1 punktem życia zmarłego do 10 dni temu, nie nieumarłego, z niezbędnymi narządami. Leczy trucizny i zwykłe choroby. Dusza musi być wolna i chętna. Ma -4 do ataków, rzutów obronnych i testów; każdy długi odpoczynek zmniejsza karę o 1. Zużywa komponenty za 500 sz.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most 10 days, not undead, with vital parts intact. Cures poison. It has -4 on attacks, saves and checks; each long rest removes 1 of that. Consumes 500 gp of components.</source>
        <translation>Ożywia z 1 punktem życia zmarłego do 10 dni temu, nie nieumarłego, z niezbędnymi narządami. Leczy trucizny. Ma -4 do ataków, rzutów obronnych i testów; każdy długi odpoczynek zmniejsza karę o 1. Zużywa komponenty za 500 sz.</translation>
    </message>
    <message>
        <source>Revives with 1 hit point someone dead at most a minute, not of old age. Lost parts stay lost. Consumes 300 gp of components.</source>
        <translation>Ożywia z 1 punktem życia zmarłego do minuty temu, nie ze starości. Nie odtwarza części ciała. Zużywa komponenty za 300 sz.</translation>
    </message>
    <message>
        <source>Revivify</source>
        <translation>Ożywienie</translation>
    </message>
    <message>
        <source>Rhinoceros</source>
        <translation>Nosorożec</translation>
    </message>
    <message>
        <source>Riding Horse</source>
        <translation>Koń wierzchowy</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and disease.</source>
        <translation>Oczyszcza niemagiczne jadło i napoje z trucizn i chorób.</translation>
    </message>
    <message>
        <source>Rids mundane food and drink of poison and rot.</source>
        <translation>Oczyszcza niemagiczne jadło i napoje z trucizn i zgnilizny.</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposta</translation>
    </message>
    <message>
        <source>Ritual Sickle</source>
        <translation>Rytualny sierp</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>Ryk</translation>
    </message>
    <message>
        <source>Roc</source>
        <translation>Rok</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Głaz</translation>
    </message>
    <message>
        <source>Rock Catching</source>
        <translation>Łapanie głazów</translation>
    </message>
    <message>
        <source>Rock Launch</source>
        <translation>Wyrzut skały</translation>
    </message>
    <message>
        <source>Roll 1d4 for how many times it attacks.</source>
        <translation>Liczbę ataków określa rzut 1d4.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 10d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Rzuć 1d8 na cel. 1 ogień, 2 kwas, 3 błyskawice, 4 trucizna, 5 zimno: 10d6, połowa przy sukcesie. 6: Skrępowany, rzut na Kondycję na końcu swoich tur; trzy sukcesy uwalniają, trzy porażki zmieniają w kamień. 7: Oślepiony do następnej tury czarującego, potem rzut na Mądrość lub zesłanie na inny plan. 8: dwa promienie, ósemki przerzuć.</translation>
    </message>
    <message>
        <source>Roll 1d8 per target. 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold: 12d6, half on a success. 6: Restrained, with a Constitution save as each of its turns ends; three successes free it, three failures petrify. 7: Blinded until the caster&apos;s next turn, then a Wisdom save or sent to another plane. 8: two rays, rerolling eights.</source>
        <translation>Rzuć 1d8 na cel. 1 ogień, 2 kwas, 3 błyskawice, 4 trucizna, 5 zimno: 12d6, połowa przy sukcesie. 6: Skrępowany, rzut na Kondycję na końcu swoich tur; trzy sukcesy uwalniają, trzy porażki zmieniają w kamień. 7: Oślepiony do następnej tury czarującego, potem rzut na Mądrość lub zesłanie na inny plan. 8: dwa promienie, ósemki przerzuć.</translation>
    </message>
    <message>
        <source>Roll 5d8, +2d8 per extra slot level. From the fewest current hit points upward, each conscious creature whose hit points fit what is left falls Unconscious and uses them up. Undead and the charm-immune are skipped. Damage or a neighbour&apos;s action wakes it.</source>
        <translation>Rzuć 5d8, +2d8 za wyższy poziom komórki. Od najniższych bieżących punktów życia każda przytomna istota, której punkty mieszczą się w reszcie, traci przytomność i je odejmuje. Pomija nieumarłych i niepodatnych na zauroczenie. Budzą obrażenia lub akcja sąsiada.</translation>
    </message>
    <message>
        <source>Roll 6d10, +2d10 per higher slot level. From the lowest current hit points upward, each conscious, sighted creature is blinded for 1 round if the remaining total covers its hit points, which are then deducted. No save.</source>
        <translation>Rzuć 6d10, +2d10 na wyższy poziom komórki. Od najniższych aktualnych PW każda przytomna, widząca istota zostaje oślepiona na 1 rundę, jeśli reszta puli pokrywa jej PW, które się wtedy odejmuje. Bez rzutu obronnego.</translation>
    </message>
    <message>
        <source>Rolls d100 each turn. To 25: acts as it likes. To 50: babbles. To 75: hurts itself for 1d8 plus Strength. Above: attacks the nearest.</source>
        <translation>Co turę rzuca d100. Do 25: działa, jak chce. Do 50: bełkocze. Do 75: rani się za 1d8 plus Siła. Wyżej: atakuje najbliższego.</translation>
    </message>
    <message>
        <source>Rope Trick</source>
        <translation>Sztuczka z liną</translation>
    </message>
    <message>
        <source>Roper</source>
        <translation>Linowiec</translation>
    </message>
    <message>
        <source>Rotting Fist</source>
        <translation>Gnijąca pięść</translation>
    </message>
    <message>
        <source>Rotting Touch</source>
        <translation>Gnilny dotyk</translation>
    </message>
    <message>
        <source>Rug of Smothering</source>
        <translation>Duszący dywan</translation>
    </message>
    <message>
        <source>Running Leap</source>
        <translation>Skok z rozbiegu</translation>
    </message>
    <message>
        <source>Rust Metal</source>
        <translation>Rdzewienie metalu</translation>
    </message>
    <message>
        <source>Rust Monster</source>
        <translation>Rdzewiacz</translation>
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
        <translation>Tygrys szablozębny</translation>
    </message>
    <message>
        <source>Sacred Flame</source>
        <translation>Święty płomień</translation>
    </message>
    <message>
        <source>Sahuagin</source>
        <translation>język sahuaginów</translation>
    </message>
    <message>
        <source>Sahuagin Warrior</source>
        <translation>Sahuagin wojownik</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandra</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Sanktuarium</translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation>Satyr</translation>
    </message>
    <message>
        <source>Scare</source>
        <translation>Straszenie</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Sejmitar</translation>
    </message>
    <message>
        <source>Scorching Ray</source>
        <translation>Wypalający promień</translation>
    </message>
    <message>
        <source>Scorching Sands</source>
        <translation>Palące piaski</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Zwiadowca</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Drapnięcie</translation>
    </message>
    <message>
        <source>Scrying</source>
        <translation>Wizja</translation>
    </message>
    <message>
        <source>Sea Hag</source>
        <translation>Morska wiedźma</translation>
    </message>
    <message>
        <source>Sea Horse</source>
        <translation>Konik morski</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Pławikonik</translation>
    </message>
    <message>
        <source>Searing Burst</source>
        <translation>Palący wybuch</translation>
    </message>
    <message>
        <source>Searing Fork</source>
        <translation>Palące widły</translation>
    </message>
    <message>
        <source>Searing Smite</source>
        <translation>Palące ugodzenie</translation>
    </message>
    <message>
        <source>Second Roar</source>
        <translation>Drugi ryk</translation>
    </message>
    <message>
        <source>Secret Chest</source>
        <translation>Sekretna skrzynia</translation>
    </message>
    <message>
        <source>See Invisibility</source>
        <translation>Widzenie niewidzialnego</translation>
    </message>
    <message>
        <source>Seeming</source>
        <translation>Pozory</translation>
    </message>
    <message>
        <source>Sees nothing: all ground is difficult terrain, and Perception is at -4. To target anyone it needs a DC 11 flat check.</source>
        <translation>Nic nie widzi: wszędzie ma trudny teren, a Percepcję -4. Aby kogoś obrać za cel, potrzebuje czystego testu o ST 11.</translation>
    </message>
    <message>
        <source>Sees nothing; checks that need sight fail. It attacks with disadvantage and is attacked with advantage.</source>
        <translation>Nic nie widzi; testy wymagające wzroku są nieudane. Atakuje z utrudnieniem, a ataki na niego mają ułatwienie.</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Przesłanie</translation>
    </message>
    <message>
        <source>Sends astral doubles of the caster and 8 willing creatures to the Astral Plane; the bodies lie unconscious and take no harm from the doubles. Entering another plane brings body and gear along. It ends for anyone whose body or double hits 0 hit points, or for all with the caster&apos;s action. A cut silver cord kills. Uses up 1100 gp of components per traveller.</source>
        <translation>Wysyła astralne sobowtóry czarującego i 8 chętnych istot na Plan Astralny; ciała leżą nieprzytomne i nie dzielą ran sobowtórów. Wejście na inny plan przenosi ciało i ekwipunek. Kończy się dla tego, czyje ciało lub sobowtór spadnie do 0 PW, albo dla wszystkich akcją czarującego. Przecięcie srebrnej nici zabija. Zużywa komponenty za 1100 sz na podróżnika.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object up to Large, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 2d12 miles, direction by 1d8.</source>
        <translation>Wysyła czarującego i 8 chętnych istot albo jeden obiekt najwyżej duży w znane miejsce na tym planie. Celnie ze stałym kręgiem lub rzeczą zabraną stamtąd do 6 miesięcy temu. Inaczej 1d100, górna granica dla wypadku/podobnego miejsca/zniesienia, wyżej celnie: dobrze znane 5/13/24; widywane 33/43/53; widziane raz lub opisane 43/53/73; fałszywe 50/100. Wypadek: każdemu 3d10 od mocy i nowy rzut. Zniesienie: 2d12 mil, kierunek wg 1d8.</translation>
    </message>
    <message>
        <source>Sends the caster and 8 willing creatures, or one object within a 10 ft. cube, to a known place on this plane. Exact with a permanent circle or an object taken from there within 6 months. Otherwise 1d100, highest roll for mishap/similar place/off target, above that exact: very familiar 5/13/24; seen casually 33/43/53; seen once or described 43/53/73; false place 50/100. Mishap: 3d10 force each, and reroll. Off target: 1d10 × 1d10 percent of the distance, direction by 1d8.</source>
        <translation>Wysyła czarującego i 8 chętnych istot albo jeden obiekt do sześcianu 10 stóp w znane miejsce na tym planie. Celnie ze stałym kręgiem lub rzeczą zabraną stamtąd do 6 miesięcy temu. Inaczej 1d100, górna granica dla wypadku/podobnego miejsca/zniesienia, wyżej celnie: dobrze znane 5/13/24; widywane 33/43/53; widziane raz lub opisane 43/53/73; fałszywe 50/100. Wypadek: każdemu 3d10 od mocy i nowy rzut. Zniesienie: 1d10 × 1d10 procent odległości, kierunek wg 1d8.</translation>
    </message>
    <message>
        <source>Sense Magic</source>
        <translation>Wyczucie magii</translation>
    </message>
    <message>
        <source>Sequester</source>
        <translation>Odosobnienie</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Cień</translation>
    </message>
    <message>
        <source>Shadow Stealth</source>
        <translation>Krycie się w cieniu</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Wstrząśnięty</translation>
    </message>
    <message>
        <source>Shambling Mound</source>
        <translation>Pełzający kopiec</translation>
    </message>
    <message>
        <source>Shape-Shift</source>
        <translation>Zmiana postaci</translation>
    </message>
    <message>
        <source>Shapechange</source>
        <translation>Zmiana kształtu</translation>
    </message>
    <message>
        <source>Shapechanger</source>
        <translation>Zmiennokształtny</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and Poisoned.</source>
        <translation>Rozdziela 700 punktów leczenia między widoczne istoty, usuwa ślepotę, głuchotę i zatrucie.</translation>
    </message>
    <message>
        <source>Shares 700 hit points of healing among visible creatures, and ends Blinded, Deafened and diseases. Undead and constructs gain nothing.</source>
        <translation>Rozdziela 700 punktów leczenia między widoczne istoty, usuwa ślepotę, głuchotę i choroby. Nie działa na nieumarłych i konstrukty.</translation>
    </message>
    <message>
        <source>Shark Telepathy</source>
        <translation>Rekinia telepatia</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Trzask</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Tarcza</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Uderzenie tarczą</translation>
    </message>
    <message>
        <source>Shield Guardian</source>
        <translation>Tarczowy strażnik</translation>
    </message>
    <message>
        <source>Shield of Faith</source>
        <translation>Tarcza wiary</translation>
    </message>
    <message>
        <source>Shielded Mind</source>
        <translation>Osłonięty umysł</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Shillelagh</translation>
    </message>
    <message>
        <source>Shimmering Shield</source>
        <translation>Migotliwa tarcza</translation>
    </message>
    <message>
        <source>Shining Smite</source>
        <translation>Lśniące ugodzenie</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Porażenie</translation>
    </message>
    <message>
        <source>Shocking Grasp</source>
        <translation>Porażający uścisk</translation>
    </message>
    <message>
        <source>Short rests do nothing for the cursed. Its death lifts the curse.</source>
        <translation>Krótki odpoczynek nic nie daje przeklętemu. Jego śmierć zdejmuje klątwę.</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Krótki łuk</translation>
    </message>
    <message>
        <source>Shortsword</source>
        <translation>Krótki miecz</translation>
    </message>
    <message>
        <source>Shred</source>
        <translation>Szatkowanie</translation>
    </message>
    <message>
        <source>Shriek</source>
        <translation>Wrzask</translation>
    </message>
    <message>
        <source>Shrieker</source>
        <translation>Wrzaskun</translation>
    </message>
    <message>
        <source>Shrieker Fungus</source>
        <translation>Grzyb wrzaskun</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Chory</translation>
    </message>
    <message>
        <source>Siege Monster</source>
        <translation>Potwór oblężniczy</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Cisza</translation>
    </message>
    <message>
        <source>Silent Image</source>
        <translation>Milczący obraz</translation>
    </message>
    <message>
        <source>Silver Dragon Wyrmling</source>
        <translation>Pisklę srebrnego smoka</translation>
    </message>
    <message>
        <source>Simulacrum</source>
        <translation>Symulakrum</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Szkielet</translation>
    </message>
    <message>
        <source>Slain away from home (Mount Celestia), it revives there at once, fully healed.</source>
        <translation>Zabite poza domem (Góra Celestia) od razu odradza się tam w pełni sił.</translation>
    </message>
    <message>
        <source>Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Zabite poza domem (Otchłań) od razu odradza się tam w pełni sił.</translation>
    </message>
    <message>
        <source>Slain away from home (the Nine Hells), it revives there at once, fully healed.</source>
        <translation>Zabite poza domem (Dziewięć Piekieł) od razu odradza się tam w pełni sił.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Air), it revives there after 1d4 days, fully healed.</source>
        <translation>Zabite poza domem (Plan Powietrza) odradza się tam po 1d4 dniach w pełni sił.</translation>
    </message>
    <message>
        <source>Slain away from home (the Plane of Fire), it revives there after 1d4 days, fully healed.</source>
        <translation>Zabite poza domem (Plan Ognia) odradza się tam po 1d4 dniach w pełni sił.</translation>
    </message>
    <message>
        <source>Slain in the Nine Hells, it revives fully after 1d10 days, unless its killer was good and under Bless, or holy water is poured on the remains.</source>
        <translation>Zabity w Dziewięciu Piekłach ożywa w pełni po 1d10 dniach, chyba że zabójca był dobry i pod Błogosławieństwem albo szczątki skropiono wodą święconą.</translation>
    </message>
    <message>
        <source>Slain, it revives at full health after 1d6 days; only Wish stops this.</source>
        <translation>Zabity ożywa w pełni sił po 1d6 dniach; zapobiega temu tylko Życzenie.</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>Uderzenie</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>Cięcie</translation>
    </message>
    <message>
        <source>Slaying Bow</source>
        <translation>Zabójczy łuk</translation>
    </message>
    <message>
        <source>Slaying Longbow</source>
        <translation>Zabójczy długi łuk</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Uśpienie</translation>
    </message>
    <message>
        <source>Sleep Breath</source>
        <translation>Usypiające zionięcie</translation>
    </message>
    <message>
        <source>Sleet Storm</source>
        <translation>Śnieżyca</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Zwinne dłonie</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Proca</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Spowolnienie</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Spowolniony</translation>
    </message>
    <message>
        <source>Slowing Breath</source>
        <translation>Spowalniające zionięcie</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>rozmiar mały</translation>
    </message>
    <message>
        <source>Smother</source>
        <translation>Przyduszenie</translation>
    </message>
    <message>
        <source>Snake Hair</source>
        <translation>Wężowe włosy</translation>
    </message>
    <message>
        <source>Sneak Attack</source>
        <translation>Ukradkowy atak</translation>
    </message>
    <message>
        <source>Snow Camouflage</source>
        <translation>Śnieżny kamuflaż</translation>
    </message>
    <message>
        <source>Solar</source>
        <translation>Solar</translation>
    </message>
    <message>
        <source>Sonic Boom</source>
        <translation>Grom dźwiękowy</translation>
    </message>
    <message>
        <source>Sorcerous Burst</source>
        <translation>Czarowny wybuch</translation>
    </message>
    <message>
        <source>Soul Bag</source>
        <translation>Sakwa dusz</translation>
    </message>
    <message>
        <source>Spare the Dying</source>
        <translation>Powstrzymanie śmierci</translation>
    </message>
    <message>
        <source>Speak with Animals</source>
        <translation>Rozmawianie ze zwierzętami</translation>
    </message>
    <message>
        <source>Speak with Beasts and Plants</source>
        <translation>Rozmowa z bestiami i roślinami</translation>
    </message>
    <message>
        <source>Speak with Dead</source>
        <translation>Rozmawianie z umarłymi</translation>
    </message>
    <message>
        <source>Speak with Plants</source>
        <translation>Rozmawianie z roślinami</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Włócznia</translation>
    </message>
    <message>
        <source>Specter</source>
        <translation>Widmo</translation>
    </message>
    <message>
        <source>Speed +10 ft. One more target per extra slot level.</source>
        <translation>Szybkość +10 stóp. Dodatkowy cel za każdy wyższy poziom komórki.</translation>
    </message>
    <message>
        <source>Speed 0. It attacks anyone but the holder with disadvantage. The holder can drag it, at half speed unless it is Tiny or two sizes smaller. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Szybkość 0. Każdego poza trzymającym atakuje z utrudnieniem. Trzymający może go wlec, z połową szybkości, chyba że jest malutki lub o dwa rozmiary mniejszy. Uwalnia się, gdy trzymający jest obezwładniony lub poza zasięgiem.</translation>
    </message>
    <message>
        <source>Speed 0. It is free once the holder is incapacitated or out of reach.</source>
        <translation>Szybkość 0. Uwalnia się, gdy trzymający jest obezwładniony lub poza zasięgiem.</translation>
    </message>
    <message>
        <source>Speed 0. Its attacks and Dexterity saves have disadvantage, and it is attacked with advantage.</source>
        <translation>Szybkość 0. Ma utrudnienie w atakach i rzutach obronnych na Zręczność, a ataki na niego mają ułatwienie.</translation>
    </message>
    <message>
        <source>Spell Storing</source>
        <translation>Przechowanie czaru</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Rzucanie czarów</translation>
    </message>
    <message>
        <source>Spells up to level 6 neither affect nor detect it, unless it allows. It saves with advantage against all other magic.</source>
        <translation>Czary do kręgu 6 nie działają na niego ani go nie wykrywają, chyba że pozwoli. Przeciw pozostałej magii ma ułatwienie w rzutach.</translation>
    </message>
    <message>
        <source>Spends every action on getting away, and can neither delay nor ready.</source>
        <translation>Wszystkie akcje poświęca na ucieczkę i nie może zwlekać ani przygotować akcji.</translation>
    </message>
    <message>
        <source>Sphinx of Lore</source>
        <translation>Sfinks wiedzy</translation>
    </message>
    <message>
        <source>Sphinx of Valor</source>
        <translation>Sfinks męstwa</translation>
    </message>
    <message>
        <source>Sphinx of Wonder</source>
        <translation>Sfinks cudów</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Pająk</translation>
    </message>
    <message>
        <source>Spider Climb</source>
        <translation>Pajęcza wspinaczka</translation>
    </message>
    <message>
        <source>Spike Growth</source>
        <translation>Wzrost kolców</translation>
    </message>
    <message>
        <source>Spiked Bone Club</source>
        <translation>Kolczasta kościana pałka</translation>
    </message>
    <message>
        <source>Spiked Shield</source>
        <translation>Kolczasta tarcza</translation>
    </message>
    <message>
        <source>Spirit Guardians</source>
        <translation>Duchowi strażnicy</translation>
    </message>
    <message>
        <source>Spirit Jar</source>
        <translation>Naczynie duszy</translation>
    </message>
    <message>
        <source>Spirit Naga</source>
        <translation>Naga duchowa</translation>
    </message>
    <message>
        <source>Spiritual Weapon</source>
        <translation>Duchowa broń</translation>
    </message>
    <message>
        <source>Spit Poison</source>
        <translation>Plunięcie jadem</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Podział</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Zarodniki</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Duszek</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Szpieg</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Range doubles at caster levels 5, 11 and 17.</source>
        <translation>Stabilizuje żywą istotę z 0 punktów życia. Zasięg podwaja się na poziomach 5, 11 i 17.</translation>
    </message>
    <message>
        <source>Stabilises a living creature at 0 hit points. Undead and constructs gain nothing.</source>
        <translation>Stabilizuje żywą istotę z 0 punktów życia. Nie działa na nieumarłych i konstrukty.</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Zachwiany</translation>
    </message>
    <message>
        <source>Standing Leap</source>
        <translation>Skok z miejsca</translation>
    </message>
    <message>
        <source>Standing still, it passes for an ordinary plant.</source>
        <translation>W bezruchu wygląda jak zwykła roślina.</translation>
    </message>
    <message>
        <source>Standing still, it passes for plain armour.</source>
        <translation>W bezruchu wygląda jak zwykła zbroja.</translation>
    </message>
    <message>
        <source>Starry Wisp</source>
        <translation>Gwiezdny ognik</translation>
    </message>
    <message>
        <source>Starting a turn at 40 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed. Its maker, heard from within 60 ft., calms it with an action and a DC 15 Persuasion check; new damage at that level may set it off again.</source>
        <translation>Gdy zaczyna turę z najwyżej 40 punktami życia, przy 6 na 1d6 wpada w szał: co turę atakuje najbliższe widziane stworzenie albo przedmiot, gdy żadnego nie dosięgnie, aż zostanie zniszczony lub w pełni uleczony. Twórca słyszany z odległości do 60 stóp uspokaja go akcją i testem Perswazji ST 15; nowe obrażenia poniżej progu mogą znów wywołać szał.</translation>
    </message>
    <message>
        <source>Starting a turn at 60 hit points or less, it goes berserk on a 6 on 1d6: each turn it attacks the closest creature it sees, or an object if none can be reached, until destroyed or fully healed.</source>
        <translation>Gdy zaczyna turę z najwyżej 60 punktami życia, przy 6 na 1d6 wpada w szał: co turę atakuje najbliższe widziane stworzenie albo przedmiot, gdy żadnego nie dosięgnie, aż zostanie zniszczony lub w pełni uleczony.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within, even from a higher slot. Each higher slot level raises that limit by 1.</source>
        <translation>Zostaje w miejscu rzucenia. Czary do 5. poziomu rzucone z zewnątrz nie działają w środku, nawet z wyższej komórki. Każdy wyższy poziom komórki podnosi tę granicę o 1.</translation>
    </message>
    <message>
        <source>Stays where cast. Spells up to level 5 from outside do nothing within. Each higher slot level raises that limit by 1.</source>
        <translation>Zostaje w miejscu rzucenia. Czary do 5. poziomu rzucone z zewnątrz nie działają w środku. Każdy wyższy poziom komórki podnosi tę granicę o 1.</translation>
    </message>
    <message>
        <source>Steadfast</source>
        <translation>Niezłomność</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Skradanie się</translation>
    </message>
    <message>
        <source>Steam Breath</source>
        <translation>Zionięcie parą</translation>
    </message>
    <message>
        <source>Steam Mephit</source>
        <translation>Mefit pary</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Smród</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Żądło</translation>
    </message>
    <message>
        <source>Sting (Bite in Beast Form)</source>
        <translation>Żądło (w postaci bestii ugryzienie)</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Kolec jadowy</translation>
    </message>
    <message>
        <source>Stinking Cloud</source>
        <translation>Śmierdząca chmura</translation>
    </message>
    <message>
        <source>Stirge</source>
        <translation>Żyrytwa</translation>
    </message>
    <message>
        <source>Stomp</source>
        <translation>Stratowanie</translation>
    </message>
    <message>
        <source>Stone Camouflage</source>
        <translation>Skalny kamuflaż</translation>
    </message>
    <message>
        <source>Stone Club</source>
        <translation>Kamienna pałka</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Gigant kamienny</translation>
    </message>
    <message>
        <source>Stone Golem</source>
        <translation>Golem kamienny</translation>
    </message>
    <message>
        <source>Stone Shape</source>
        <translation>Kształtowanie kamienia</translation>
    </message>
    <message>
        <source>Stone, and counts as unconscious.</source>
        <translation>Kamień; liczy się jako nieprzytomny.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved, and it cannot be Poisoned.</source>
        <translation>Kamień: obezwładniony i nieruchomy. Rzuty obronne na Siłę i Zręczność są nieudane, a ataki na niego mają ułatwienie. Wszystkie obrażenia spadają o połowę i nie może być zatruty.</translation>
    </message>
    <message>
        <source>Stone: incapacitated and motionless. Its Strength and Dexterity saves fail, and it is attacked with advantage. All damage is halved; poison and disease do nothing.</source>
        <translation>Kamień: obezwładniony i nieruchomy. Rzuty obronne na Siłę i Zręczność są nieudane, a ataki na niego mają ułatwienie. Wszystkie obrażenia spadają o połowę; trucizny i choroby nie działają.</translation>
    </message>
    <message>
        <source>Stone: it neither acts nor senses, and is an object with AC 9 and Hardness 8.</source>
        <translation>Kamień: nie działa i nie czuje, jest przedmiotem o KP 9 i twardości 8.</translation>
    </message>
    <message>
        <source>Stoneskin</source>
        <translation>Kamienna skóra</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then lost for good.</source>
        <translation>Chowa skrzynię za 5000 sz (12 stóp sześciennych, nic żywego) na Planie Eterycznym; akcja z repliką za 50 sz ją sprowadza lub odsyła. Po 60 dniach szansa końca rośnie o 5% dziennie. Kończy go też ponowne rzucenie lub zniszczenie repliki; schowana skrzynia przepada.</translation>
    </message>
    <message>
        <source>Stores a 5000 gp chest (12 cubic feet, nothing living) in the Ethereal; an action with its 50 gp replica fetches or returns it. Past day 60, the chance of ending rises 5% daily. Recasting or breaking the replica ends it too; a stored chest is then stranded there.</source>
        <translation>Chowa skrzynię za 5000 sz (12 stóp sześciennych, nic żywego) na Planie Eterycznym; akcja z repliką za 50 sz ją sprowadza lub odsyła. Po 60 dniach szansa końca rośnie o 5% dziennie. Kończy go też ponowne rzucenie lub zniszczenie repliki; schowana skrzynia tam zostaje.</translation>
    </message>
    <message>
        <source>Stores a one-action spell up to level 5, spending both slots. It fires once, on the caster only, when a described trigger first occurs. One at a time; it ends if the caster parts with the statuette (1500 gp).</source>
        <translation>Przechowuje czar do 5. poziomu rzucany jedną akcją; zużywa obie komórki. Działa raz, tylko na czarującego, gdy pierwszy raz zajdzie opisany warunek. Tylko jedno naraz; kończy się, gdy czarujący rozstanie się z figurką (1500 sz).</translation>
    </message>
    <message>
        <source>Storm Blade</source>
        <translation>Ostrze burzy</translation>
    </message>
    <message>
        <source>Storm Bolt</source>
        <translation>Pocisk burzy</translation>
    </message>
    <message>
        <source>Storm Giant</source>
        <translation>Gigant burzowy</translation>
    </message>
    <message>
        <source>Storm Sword</source>
        <translation>Miecz burzy</translation>
    </message>
    <message>
        <source>Storm of Vengeance</source>
        <translation>Burza zemsty</translation>
    </message>
    <message>
        <source>Strength Drain</source>
        <translation>Wyssanie siły</translation>
    </message>
    <message>
        <source>Strikes a creature or object in sight and up to 3 others within 30 feet of it, each only once. Each higher slot level adds 1 target.</source>
        <translation>Razi widoczną istotę lub przedmiot i do 3 innych celów w promieniu 30 stóp od pierwszego, każdy tylko raz. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Struck by lightning or slashing while at least Medium with 10+ hit points, it becomes two, each a size smaller with half its hit points, rounded down.</source>
        <translation>Trafiony błyskawicą lub cięciem, gdy jest co najmniej średni i ma 10+ punktów życia, dzieli się na dwa o rozmiar mniejsze, każdy z połową punktów życia (w dół).</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Ogłuszony</translation>
    </message>
    <message>
        <source>Stunning Screech</source>
        <translation>Ogłuszający skrzek</translation>
    </message>
    <message>
        <source>Stupefied</source>
        <translation>Ogłupiony</translation>
    </message>
    <message>
        <source>Succubus</source>
        <translation>Sukkub</translation>
    </message>
    <message>
        <source>Succubus Form</source>
        <translation>Postać sukkuba</translation>
    </message>
    <message>
        <source>Succubus/Incubus</source>
        <translation>Sukkub/inkub</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugestia</translation>
    </message>
    <message>
        <source>Summon Dragon</source>
        <translation>Przyzwanie smoka</translation>
    </message>
    <message>
        <source>Summons a celestial up to CR 4 (5 with a level 9 slot). It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment.</source>
        <translation>Przywołuje niebianina do SW 4 (5 z komórką 9. poziomu). Ma własną inicjatywę, słucha ustnych rozkazów (bez akcji), poza tym tylko się broni i znika przy 0 PW. Odmawia rozkazów sprzecznych z charakterem.</translation>
    </message>
    <message>
        <source>Summons a fey, or a fey spirit in beast form, up to CR 6. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. It refuses orders against its alignment. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Przywołuje fey lub ducha fey w postaci bestii do SW 6. Ma własną inicjatywę, słucha ustnych rozkazów (bez akcji), poza tym tylko się broni i znika przy 0 PW. Odmawia rozkazów sprzecznych z charakterem. Po przerwaniu koncentracji staje się wrogiem i znika dopiero 1 godzinę po rzuceniu. Każdy wyższy poziom komórki zwiększa SW o 1.</translation>
    </message>
    <message>
        <source>Summons an elemental up to CR 5 from a 10-foot cube of its element. It has its own initiative, obeys spoken orders (no action), otherwise only defends itself, and vanishes at 0 hit points. If concentration breaks, it turns hostile and stays until 1 hour after the casting. Each higher slot level adds 1 to the CR.</source>
        <translation>Przywołuje żywiołaka do SW 5 z sześcianu jego żywiołu o boku 10 stóp. Ma własną inicjatywę, słucha ustnych rozkazów (bez akcji), poza tym tylko się broni i znika przy 0 PW. Po przerwaniu koncentracji staje się wrogiem i znika dopiero 1 godzinę po rzuceniu. Każdy wyższy poziom komórki zwiększa SW o 1.</translation>
    </message>
    <message>
        <source>Summons beasts that also count as fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. Slot level 5 doubles the number, 7 triples it, 9 quadruples it.</source>
        <translation>Przywołuje bestie, które liczą się też jako fey. Do wyboru: 1 o SW 2, 2 o SW 1, 4 o SW 1/2 lub 8 o SW 1/4 (albo słabsze). Mają wspólny rzut na inicjatywę, słuchają ustnych rozkazów (bez akcji), poza tym tylko się bronią i znikają przy 0 PW. Komórka 5. poziomu podwaja liczbę, 7. potraja, 9. zwiększa czterokrotnie.</translation>
    </message>
    <message>
        <source>Summons elementals. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Przywołuje żywiołaki. Do wyboru: 1 o SW 2, 2 o SW 1, 4 o SW 1/2 lub 8 o SW 1/4 (albo słabsze). Mają wspólny rzut na inicjatywę, słuchają ustnych rozkazów (bez akcji), poza tym tylko się bronią i znikają przy 0 PW. Komórka 6. poziomu podwaja liczbę, 8. poziomu ją potraja.</translation>
    </message>
    <message>
        <source>Summons fey. Choose 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or weaker). They share one initiative roll, obey spoken orders (no action), otherwise only defend themselves, and vanish at 0 hit points. A level 6 slot doubles the number, level 8 triples it.</source>
        <translation>Przywołuje istoty fey. Do wyboru: 1 o SW 2, 2 o SW 1, 4 o SW 1/2 lub 8 o SW 1/4 (albo słabsze). Mają wspólny rzut na inicjatywę, słuchają ustnych rozkazów (bez akcji), poza tym tylko się bronią i znikają przy 0 PW. Komórka 6. poziomu podwaja liczbę, 8. poziomu ją potraja.</translation>
    </message>
    <message>
        <source>Sunbeam</source>
        <translation>Promień słońca</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Rozbłysk słońca</translation>
    </message>
    <message>
        <source>Sunlight Sensitivity</source>
        <translation>Wrażliwość na słońce</translation>
    </message>
    <message>
        <source>Sunlight Weakness</source>
        <translation>Słabość w słońcu</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks and its Perception by sight.</source>
        <translation>W słońcu ma utrudnienie w atakach i Percepcji opartej na wzroku.</translation>
    </message>
    <message>
        <source>Sunlight gives disadvantage to its attacks, checks and saves.</source>
        <translation>W słońcu ma utrudnienie w atakach, testach i rzutach obronnych.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks and checks.</source>
        <translation>W słońcu ma utrudnienie w atakach i testach.</translation>
    </message>
    <message>
        <source>Sunlight gives it disadvantage on attacks, checks and saves.</source>
        <translation>W słońcu ma utrudnienie w atakach, testach i rzutach obronnych.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area.</source>
        <translation>Światło słońca, które usuwa w obszarze ciemność z czarów.</translation>
    </message>
    <message>
        <source>Sunlight that ends darkness from spells in the area. Undead and oozes save with disadvantage.</source>
        <translation>Światło słońca, które usuwa w obszarze ciemność z czarów. Nieumarli i szlamy rzucają z utrudnieniem.</translation>
    </message>
    <message>
        <source>Sure-Footed</source>
        <translation>Pewny krok</translation>
    </message>
    <message>
        <source>Surprise Attack</source>
        <translation>Atak z zaskoczenia</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Zaskoczony</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Sztuka przetrwania</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>Połknięcie</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Rój</translation>
    </message>
    <message>
        <source>Swarm of Bats</source>
        <translation>Chmara nietoperzy</translation>
    </message>
    <message>
        <source>Swarm of Beetles</source>
        <translation>Rój żuków</translation>
    </message>
    <message>
        <source>Swarm of Centipedes</source>
        <translation>Rój wijów</translation>
    </message>
    <message>
        <source>Swarm of Crawling Claws</source>
        <translation>Rój pełzających szponów</translation>
    </message>
    <message>
        <source>Swarm of Grasping Hands</source>
        <translation>Rój chwytających dłoni</translation>
    </message>
    <message>
        <source>Swarm of Insects</source>
        <translation>Rój owadów</translation>
    </message>
    <message>
        <source>Swarm of Piranhas</source>
        <translation>Ławica piranii</translation>
    </message>
    <message>
        <source>Swarm of Poisonous Snakes</source>
        <translation>Kłębowisko jadowitych węży</translation>
    </message>
    <message>
        <source>Swarm of Quippers</source>
        <translation>Ławica kąsaczy</translation>
    </message>
    <message>
        <source>Swarm of Rats</source>
        <translation>Chmara szczurów</translation>
    </message>
    <message>
        <source>Swarm of Ravens</source>
        <translation>Chmara kruków</translation>
    </message>
    <message>
        <source>Swarm of Spiders</source>
        <translation>Rój pająków</translation>
    </message>
    <message>
        <source>Swarm of Venomous Snakes</source>
        <translation>Kłębowisko jadowitych żmij</translation>
    </message>
    <message>
        <source>Swarm of Wasps</source>
        <translation>Rój os</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Pikowanie</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Miecz</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Ogon</translation>
    </message>
    <message>
        <source>Tail Attack</source>
        <translation>Atak ogonem</translation>
    </message>
    <message>
        <source>Tail Spike</source>
        <translation>Kolec ogonowy</translation>
    </message>
    <message>
        <source>Tail Spike Regrowth</source>
        <translation>Odrastanie kolców</translation>
    </message>
    <message>
        <source>Tail Stinger</source>
        <translation>Żądło ogonowe</translation>
    </message>
    <message>
        <source>Tail Swipe</source>
        <translation>Smagnięcie ogonem</translation>
    </message>
    <message>
        <source>Takes no action that moves it.</source>
        <translation>Nie wykonuje żadnej akcji ruchu.</translation>
    </message>
    <message>
        <source>Takes no actions, but defends itself as usual.</source>
        <translation>Nie wykonuje akcji, ale broni się jak zwykle.</translation>
    </message>
    <message>
        <source>Takes no actions. AC -2, and no Dexterity bonus to it.</source>
        <translation>Nie wykonuje akcji. KP -2 i bez premii ze Zręczności.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. Needs components worth 250 gp.</source>
        <translation>Przenosi czarującego i 8 chętnych istot trzymających się za ręce na inny plan, w pobliże wskazanego miejsca lub do znanego kręgu. Wymaga komponentów za 250 sz.</translation>
    </message>
    <message>
        <source>Takes the caster and 8 willing creatures holding hands to another plane, near a named place or to a known circle. The attack and save are only for exiling a foe instead, to a random spot on a chosen plane. Needs components worth 250 gp.</source>
        <translation>Przenosi czarującego i 8 chętnych istot trzymających się za ręce na inny plan, w pobliże wskazanego miejsca lub do znanego kręgu. Atak i rzut dotyczą tylko wygnania wroga w zamian, w losowe miejsce wybranego planu. Wymaga komponentów za 250 sz.</translation>
    </message>
    <message>
        <source>Talons</source>
        <translation>Szpony</translation>
    </message>
    <message>
        <source>Targets a creature it grapples, which moves with it and cannot breathe. Whenever its turn starts, the victim takes 2d8+4 bludgeoning, or none on a DC 14 Con save. Only one victim fits at a time.</source>
        <translation>Celem jest trzymane stworzenie, które porusza się z nim i nie może oddychać. Na początku każdej jego tury ofiara otrzymuje 2d8+4 obuchowych, a przy udanym rzucie na Kondycję ST 14 nic. Mieści się tylko jedna ofiara naraz.</translation>
    </message>
    <message>
        <source>Targets a living creature it sees at 0 hit points. A failed save kills that creature and heals the attacker 3d6.</source>
        <translation>Celem jest widziane żywe stworzenie z 0 punktów życia. Nieudany rzut zabija je i leczy napastnika o 3d6.</translation>
    </message>
    <message>
        <source>Targets itself or one creature it sees.</source>
        <translation>Celem jest on sam lub jedno widziane stworzenie.</translation>
    </message>
    <message>
        <source>Targets must hear it.</source>
        <translation>Cele muszą go słyszeć.</translation>
    </message>
    <message>
        <source>Targets must see it. Failing by 5 or more adds 1d4 × 10 years of age, which Greater Restoration undoes within 24 hours. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cele muszą go widzieć. Porażka o 5 lub więcej postarza o 1d4 × 10 lat, co w ciągu 24 godzin cofa Większe przywrócenie. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>Targets must see its light. Saving, or the effect ending, gives 24 hours of immunity to it.</source>
        <translation>Cele muszą widzieć jego światło. Udany rzut obronny lub koniec efektu daje niewrażliwość na niego na 24 godziny.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. Ends if the caster&apos;s side damages it. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna bestia. Kończy się, gdy strona czarującego ją zrani. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It must see and hear the caster and have Intelligence 3 or less. Ends if the caster&apos;s side harms it. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna bestia. Musi widzieć i słyszeć czarującego i mieć Inteligencję najwyżej 3. Kończy się, gdy strona czarującego ją skrzywdzi. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Celem jest jedna widoczna bestia. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Wymuszenie reakcji kosztuje też reakcję czarującego. Komórka 5. poziomu: 10 minut; 6.: 1 godzina; od 7.: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one beast in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 5: 10 minutes; 6: 1 hour; 7 and up: 8 hours.</source>
        <translation>Celem jest jedna widoczna bestia. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Akcją czarujący przejmuje pełną kontrolę do końca swojej następnej tury i może wtedy kosztem własnej reakcji wymusić reakcję celu. Komórka 5. poziomu: 10 minut; 6.: 1 godzina; od 7.: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight.</source>
        <translation>Celem jest jedna widoczna istota.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A humanoid it kills becomes the caster&apos;s obedient zombie as the caster&apos;s next turn starts.</source>
        <translation>Celem jest jedna widoczna istota. Zabity humanoid wstaje na początku następnej tury czarującego jako jego posłuszny zombi.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature always fails; an ordinary plant just dies.</source>
        <translation>Celem jest jedna widoczna istota. Istota roślinna zawsze ponosi porażkę; zwykła roślina po prostu usycha.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. A plant creature saves with disadvantage and takes maximum damage; an ordinary plant just dies.</source>
        <translation>Celem jest jedna widoczna istota. Istota roślinna rzuca z utrudnieniem i otrzymuje maksymalne obrażenia; zwykła roślina po prostu usycha.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and disease. Undead and constructs are unaffected.</source>
        <translation>Celem jest jedna widoczna istota. Leczy też ślepotę, głuchotę i choroby. Nie działa na nieumarłych ani konstrukty.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Also cures blindness, deafness and poisoning.</source>
        <translation>Celem jest jedna widoczna istota. Leczy też ślepotę, głuchotę i zatrucie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Constructs always succeed; success still sets speed to 0 until the caster&apos;s next turn. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Celem jest jedna widoczna istota. Konstrukty zawsze odnoszą sukces; nawet po sukcesie cel ma szybkość 0 do następnej tury czarującego. Skrępowana rzuca na koniec swoich tur: 3 sukcesy ją uwalniają, po 3 porażkach kamienieje. Koncentracja przez cały czas utrwala skamienienie aż do uleczenia.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Celem jest jedna widoczna istota. Każdy wyższy poziom komórki dodaje 1 cel; wszystkie muszą być najwyżej 30 stóp od siebie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Nie może wstać, dopóki czar trwa. Rzuca też, z ułatwieniem, po każdych obrażeniach. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. A native waits incapacitated in a demiplane; any other goes home and stays there if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Opuszcza plan i wraca na swoje miejsce po końcu czaru. Tutejsza czeka obezwładniona na półplanie; inna trafia do domu i tam zostaje, jeśli czar potrwa pełną 1 minutę. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It leaves the plane and returns to its space when the spell ends. An aberration, celestial, elemental, fey or fiend stays away if the spell runs its full 1 minute. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Opuszcza plan i wraca na swoje miejsce po końcu czaru. Aberracja, niebianin, żywiołak, fey lub czart nie wraca, jeśli czar potrwa pełną 1 minutę. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must be of flesh. Once restrained, it saves as its turns end: 3 successes free it, 3 failures petrify it. Concentrating for the whole duration makes the stone last until cured.</source>
        <translation>Celem jest jedna widoczna istota. Musi być z ciała. Skrępowana rzuca na koniec swoich tur: 3 sukcesy ją uwalniają, po 3 porażkach kamienieje. Koncentracja przez cały czas utrwala skamienienie aż do uleczenia.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It must understand the order, which cannot be suicidal. Defying it deals 5d10 psychic, at most once a day. Remove Curse, Greater Restoration or Wish lifts it. Slot level 7 or 8: a year; 9: until lifted.</source>
        <translation>Celem jest jedna widoczna istota. Musi rozumieć rozkaz, który nie może być samobójczy. Sprzeciw zadaje 5d10 obrażeń psychicznych, najwyżej raz dziennie. Znosi go Zdjęcie klątwy, Większe przywrócenie lub Życzenie. Komórka 7. lub 8. poziomu: rok; 9.: do zniesienia.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It needs Intelligence 5 or more. It cannot get up while the spell lasts. It also saves, with advantage, whenever damaged.</source>
        <translation>Celem jest jedna widoczna istota. Musi mieć Inteligencję co najmniej 5. Nie może wstać, dopóki czar trwa. Rzuca też, z ułatwieniem, po każdych obrażeniach.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Cel jest przyjazny, dopóki strona czarującego go nie zrani, a potem wie o zauroczeniu. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 9: 8 hours.</source>
        <translation>Celem jest jedna widoczna istota. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Wymuszenie reakcji kosztuje też reakcję czarującego. Komórka 9. poziomu: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 9: 8 hours.</source>
        <translation>Celem jest jedna widoczna istota. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Akcją czarujący przejmuje pełną kontrolę do końca swojej następnej tury i może wtedy kosztem własnej reakcji wymusić reakcję celu. Komórka 9. poziomu: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt, or another that the GM judges. Fails on undead, without a shared language, or if directly harmful. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Celem jest jedna widoczna istota. Następną turę spędza, wykonując jedno słowo: podejdź, upuść, uciekaj, padnij (powalenie) lub stój albo inne według uznania MG. Zawodzi wobec nieumarłych, bez wspólnego języka lub gdy wprost szkodzi. Każdy wyższy poziom komórki dodaje 1 cel; wszystkie muszą być najwyżej 30 stóp od siebie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. It spends its next turn obeying one word: approach, drop, flee, grovel (fall prone) or halt. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Następną turę spędza, wykonując jedno słowo: podejdź, upuść, uciekaj, padnij (powalenie) lub stój. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Its maximum never falls under 1.</source>
        <translation>Celem jest jedna widoczna istota. Jej maksimum nigdy nie spada poniżej 1.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it at once spends its reaction, if it has one, fleeing as far as it can by the safest way.</source>
        <translation>Celem jest jedna widoczna istota. Przy porażce natychmiast zużywa reakcję, jeśli ją ma, i ucieka jak najdalej najbezpieczniejszą drogą.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure it loses spellcasting and the Magic action. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Celem jest jedna widoczna istota. Przy porażce traci rzucanie czarów i akcję Magia. Powtarza rzut co 30 dni; leczy ją też Większe przywrócenie, Uleczenie lub Życzenie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. On a failure its Intelligence and Charisma are 1: no spells, magic items, language or communication, though it knows its friends. It saves again every 30 days; Greater Restoration, Heal or Wish also cures it.</source>
        <translation>Celem jest jedna widoczna istota. Przy porażce ma Inteligencję i Charyzmę 1: bez czarów, magicznych przedmiotów, języka i porozumiewania się, choć poznaje przyjaciół. Powtarza rzut co 30 dni; leczy ją też Większe przywrócenie, Uleczenie lub Życzenie.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster may deafen it instead. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna widoczna istota. Czarujący może zamiast tego odebrać jej słuch. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more force, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Celem jest jedna widoczna istota. Trafienia atakiem czarującego zadają jej o 1d6 obrażeń od mocy więcej, a jego testy Percepcji i Sztuki przetrwania, by ją znaleźć, mają ułatwienie. Gdy spadnie do 0 PW, akcja dodatkowa przenosi znak. Komórka 3. lub 4. poziomu: 8 godzin; od 5.: 24 godziny.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s attack hits on it deal 1d6 more necrotic, and its checks with one chosen ability have disadvantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the curse. Slot level 2: 4 hours; 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Celem jest jedna widoczna istota. Trafienia atakiem czarującego zadają jej o 1d6 obrażeń nekrotycznych więcej, a ona ma utrudnienie w testach jednej wybranej cechy. Gdy spadnie do 0 PW, akcja dodatkowa w późniejszej turze przenosi klątwę. Komórka 2. poziomu: 4 godziny; 3. lub 4.: 8 godzin; od 5.: 24 godziny.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The caster&apos;s weapon hits on it deal 1d6 more, and Perception and Survival checks to find it have advantage. Once it is at 0 hit points, a later turn&apos;s bonus action moves the mark. Slot level 3 or 4: 8 hours; 5 and up: 24 hours.</source>
        <translation>Celem jest jedna widoczna istota. Trafienia bronią czarującego zadają jej o 1d6 obrażeń więcej, a jego testy Percepcji i Sztuki przetrwania, by ją znaleźć, mają ułatwienie. Gdy spadnie do 0 PW, akcja dodatkowa w późniejszej turze przenosi znak. Komórka 3. lub 4. poziomu: 8 godzin; od 5.: 24 godziny.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. The damage always leaves it at least 1 hit point. The lowered maximum lasts 1 hour, or until disease is cured.</source>
        <translation>Celem jest jedna widoczna istota. Obrażenia zawsze zostawiają jej co najmniej 1 PW. Obniżone maksimum trwa 1 godzinę lub do wyleczenia choroby.</translation>
    </message>
    <message>
        <source>Targets one creature in sight. Undead and constructs are unaffected.</source>
        <translation>Celem jest jedna widoczna istota. Nie działa na nieumarłych ani konstrukty.</translation>
    </message>
    <message>
        <source>Targets one creature it grapples. One save ends both conditions.</source>
        <translation>Celem jest jedno trzymane stworzenie. Jeden rzut kończy oba stany.</translation>
    </message>
    <message>
        <source>Targets one creature it has Charmed. It heals by the damage dealt.</source>
        <translation>Celem jest jedno zauroczone przez niego stworzenie. Leczy się o zadane obrażenia.</translation>
    </message>
    <message>
        <source>Targets one creature or object in reach.</source>
        <translation>Celem jest jedna istota lub przedmiot w zasięgu.</translation>
    </message>
    <message>
        <source>Targets one creature, or two at most 5 feet apart.</source>
        <translation>Celem jest jedna istota albo dwie najwyżej 5 stóp od siebie.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jeden widoczny humanoid. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Celem jest jeden widoczny humanoid. Każdy wyższy poziom komórki dodaje 1 cel; wszystkie muszą być najwyżej 30 stóp od siebie.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side damages it, and afterwards knows of the charm. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jeden widoczny humanoid. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Jest przyjazny, dopóki strona czarującego go nie zrani, a potem wie o zauroczeniu. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It is friendly until the caster&apos;s side harms it, and afterwards knows of the charm. Each higher slot level adds 1 target; all must be at most 30 feet apart.</source>
        <translation>Celem jest jeden widoczny humanoid. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Jest przyjazny, dopóki strona czarującego go nie skrzywdzi, a potem wie o zauroczeniu. Każdy wyższy poziom komórki dodaje 1 cel; wszystkie muszą być najwyżej 30 stóp od siebie.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. Making it react costs the caster&apos;s reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Celem jest jeden widoczny humanoid. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Wymuszenie reakcji kosztuje też reakcję czarującego. Komórka 6. poziomu: 10 minut; 7.: 1 godzina; od 8.: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one humanoid in sight. It saves with advantage while fighting the caster&apos;s side. It obeys telepathic orders (no action) on the same plane, and saves again whenever damaged. With an action the caster steers it fully until the caster&apos;s next turn ends, and can then make it react by spending a reaction too. Slot level 6: 10 minutes; 7: 1 hour; 8 and up: 8 hours.</source>
        <translation>Celem jest jeden widoczny humanoid. Jeśli walczy ze stroną czarującego, ma ułatwienie w rzucie obronnym. Na tym samym planie słucha telepatycznych rozkazów (bez akcji) i powtarza rzut po każdych obrażeniach. Akcją czarujący przejmuje pełną kontrolę do końca swojej następnej tury i może wtedy kosztem własnej reakcji wymusić reakcję celu. Komórka 6. poziomu: 10 minut; 7.: 1 godzina; od 8.: 8 godzin.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points, which go when the spell ends. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Na początku każdej swojej tury zyskuje tymczasowe PW równe modyfikatorowi cechy bazowej czarującego; znikają z końcem czaru. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As each of its turns starts, it gets the caster&apos;s spellcasting modifier in temporary hit points. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Na początku każdej swojej tury zyskuje tymczasowe PW równe modyfikatorowi cechy bazowej czarującego. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points or by its own action. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Jako mgła tylko lata z szybkością 10 stóp i unosi się; przenika szczeliny i pola innych, ale nie ciecze. Ma ułatwienie w rzutach na Siłę, Zręczność i Kondycję. Nie może mówić, używać rzeczy, atakować ani czarować. Kończy się przy 0 PW lub jej akcją. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. As mist it only flies, 10 feet and hovering, through gaps and others&apos; spaces but not liquids. Its Strength, Dexterity and Constitution saves have advantage. It cannot speak, handle things, attack or cast. Ends at 0 hit points; incorporeal creatures are unaffected.</source>
        <translation>Celem jest jedna chętna istota. Jako mgła tylko lata z szybkością 10 stóp i unosi się; przenika szczeliny i pola innych, ale nie ciecze. Ma ułatwienie w rzutach na Siłę, Zręczność i Kondycję. Nie może mówić, używać rzeczy, atakować ani czarować. Kończy się przy 0 PW; nie działa na istoty bezcielesne.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to every check with one skill picked at the casting.</source>
        <translation>Celem jest jedna chętna istota. Dodaje 1d4 do każdego testu jednej umiejętności wybranej przy rzuceniu.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It adds 1d4 to one ability check, before or after rolling, which ends the spell.</source>
        <translation>Celem jest jedna chętna istota. Dodaje 1d4 do jednego testu cechy, przed rzutem lub po nim, co kończy czar.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks and cannot be surprised. A new casting ends the old one.</source>
        <translation>Celem jest jedna chętna istota. Ma też ułatwienie w testach cech i nie można jej zaskoczyć. Nowe rzucenie kończy poprzednie.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It also has advantage on ability checks. A new casting ends the old one.</source>
        <translation>Celem jest jedna chętna istota. Ma też ułatwienie w testach cech. Nowe rzucenie kończy poprzednie.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet and can hover, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Lata z szybkością 60 stóp i może się unosić; spada, jeśli koniec czaru zastanie ją w powietrzu. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It flies at 60 feet, and falls if aloft when this ends. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Lata z szybkością 60 stóp; spada, jeśli koniec czaru zastanie ją w powietrzu. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 150 feet of darkvision.</source>
        <translation>Celem jest jedna chętna istota. Zyskuje widzenie w ciemności na 150 stóp.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It gains 60 feet of darkvision.</source>
        <translation>Celem jest jedna chętna istota. Zyskuje widzenie w ciemności na 60 stóp.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. It swims at its full speed. Each higher slot level adds 1 target.</source>
        <translation>Celem jest jedna chętna istota. Ignoruje trudny teren, a magia nie może jej spowolnić, sparaliżować ani skrępować. Za 5 stóp ruchu wymyka się z niemagicznych więzów lub chwytu. Pływa z pełną szybkością. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Targets one willing creature. It ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of movement it slips any nonmagical bond or grapple. Water hinders neither its movement nor its attacks.</source>
        <translation>Celem jest jedna chętna istota. Ignoruje trudny teren, a magia nie może jej spowolnić, sparaliżować ani skrępować. Za 5 stóp ruchu wymyka się z niemagicznych więzów lub chwytu. Woda nie utrudnia jej ruchu ani ataków.</translation>
    </message>
    <message>
        <source>Targets one willing creature. Its armour does not matter.</source>
        <translation>Celem jest jedna chętna istota. Jej pancerz nie ma znaczenia.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d4 instead.</source>
        <translation>Atakuje tylko we własnej przestrzeni. Przy połowie punktów życia lub mniej zadaje zamiast tego 1d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 1d6 instead.</source>
        <translation>Atakuje tylko we własnej przestrzeni. Przy połowie punktów życia lub mniej zadaje zamiast tego 1d6.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead.</source>
        <translation>Atakuje tylko we własnej przestrzeni. Przy połowie punktów życia lub mniej zadaje zamiast tego 2d4.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d4 instead. Dropped to 0 hit points by this poison, a target is stable, but Poisoned and Paralyzed for 1 hour even if healed.</source>
        <translation>Atakuje tylko we własnej przestrzeni. Przy połowie punktów życia lub mniej zadaje zamiast tego 2d4. Cel sprowadzony tą trucizną do 0 punktów życia jest stabilny, lecz przez 1 godzinę zatruty i sparaliżowany, nawet po uleczeniu.</translation>
    </message>
    <message>
        <source>Targets only within its own space. At half hit points or less it deals 2d6 instead.</source>
        <translation>Atakuje tylko we własnej przestrzeni. Przy połowie punktów życia lub mniej zadaje zamiast tego 2d6.</translation>
    </message>
    <message>
        <source>Tarrasque</source>
        <translation>Tarask</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Telekineza</translation>
    </message>
    <message>
        <source>Telepathic Bond</source>
        <translation>Więź telepatyczna</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportacja</translation>
    </message>
    <message>
        <source>Teleportation Circle</source>
        <translation>Krąg teleportacji</translation>
    </message>
    <message>
        <source>Tells how far and which way the nearest beast or plant of a named kind is, up to 5 miles.</source>
        <translation>Wskazuje kierunek i odległość do najbliższej bestii lub rośliny danego rodzaju do 5 mil.</translation>
    </message>
    <message>
        <source>Tells whether any deliberate trap, magical or mechanical, is in line of sight, and roughly what it does, but not where. Natural hazards do not show.</source>
        <translation>Mówi, czy w polu widzenia jest celowa pułapka, magiczna lub mechaniczna, i z grubsza co robi, ale nie gdzie. Naturalnych zagrożeń nie wykrywa.</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire, immune to cold, poison and psychic. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Dziesięć złączonych płyt po 10 stóp albo kopuła lub kula o promieniu do 10 stóp, gruba na 1 stopę. Istoty na drodze są spychane i rzucają. Każdy segment: KP 12, 30 punktów życia, podatny na ogień, niepodatny na zimno, truciznę i psychiczne. Przejście przez zniszczony zadaje raz na turę 5d6 od zimna, +1d6 za wyższy poziom komórki (rzut na Kondycję: połowa).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft., 1 ft. thick. Creatures in the way are pushed aside and save. Each section: AC 12, 30 hit points, vulnerable to fire. Crossing a broken one deals 5d6 cold once a turn, +1d6 per extra slot level (Constitution save for half).</source>
        <translation>Dziesięć złączonych płyt po 10 stóp albo kopuła lub kula o promieniu do 10 stóp, gruba na 1 stopę. Istoty na drodze są spychane i rzucają. Każdy segment: KP 12, 30 punktów życia, podatny na ogień. Przejście przez zniszczony zadaje raz na turę 5d6 od zimna, +1d6 za wyższy poziom komórki (rzut na Kondycję: połowa).</translation>
    </message>
    <message>
        <source>Ten joined 10 ft. panels, or a dome or globe of radius up to 10 ft.; invisible, may float. Creatures in the way are pushed to a chosen side. Nothing physical or ethereal passes. Damage and Dispel Magic fail; Disintegrate destroys it.</source>
        <translation>Dziesięć złączonych płyt po 10 stóp albo kopuła lub kula o promieniu do 10 stóp; niewidzialna, może wisieć. Istoty na drodze spycha na wybraną stronę. Nic fizycznego ani eterycznego nie przejdzie. Obrażenia i Rozproszenie magii nie działają; niszczy ją Dezintegracja.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch, immune to poison and psychic. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Dziesięć złączonych płyt opartych o kamień: 10 × 10 stóp i 6 cali grubości albo 10 × 20 i 3 cale; o połowę mniejsze przy przęśle ponad 20 stóp. Każda: KP 15, 30 punktów życia na cal, niepodatna na truciznę i psychiczne. Spycha istoty na drodze; zamykana może po rzucie na Zręczność reakcją przejść swoją szybkość. Po pełnym czasie zostaje na stałe.</translation>
    </message>
    <message>
        <source>Ten joined panels resting on stone: 10 by 10 ft. and 6 inches thick, or 10 by 20 and 3 thick; halved for spans over 20 ft. Each: AC 15, 30 hit points an inch. Creatures in the way are pushed aside; one being enclosed may, with a Dexterity save, move its speed as a reaction. Permanent after the full duration.</source>
        <translation>Dziesięć złączonych płyt opartych o kamień: 10 × 10 stóp i 6 cali grubości albo 10 × 20 i 3 cale; o połowę mniejsze przy przęśle ponad 20 stóp. Każda: KP 15, 30 punktów życia na cal. Spycha istoty na drodze; zamykana może po rzucie na Zręczność reakcją przejść swoją szybkość. Po pełnym czasie zostaje na stałe.</translation>
    </message>
    <message>
        <source>Tendril</source>
        <translation>Wić</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Macka</translation>
    </message>
    <message>
        <source>Tentacle Attack or Fling</source>
        <translation>Atak macką lub ciśnięcie</translation>
    </message>
    <message>
        <source>Tentacle Slam</source>
        <translation>Uderzenie mackami</translation>
    </message>
    <message>
        <source>Tentacles</source>
        <translation>Macki</translation>
    </message>
    <message>
        <source>Tentacles need a grappled target.</source>
        <translation>Macki wymagają pochwyconego celu.</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>terran</translation>
    </message>
    <message>
        <source>Thaumaturgy</source>
        <translation>Taumaturgia</translation>
    </message>
    <message>
        <source>The 2d6 is of the type of its Draconic Origin.</source>
        <translation>Typ obrażeń 2d6 zależy od smoczego pochodzenia.</translation>
    </message>
    <message>
        <source>The GM picks its element: acid, cold, fire, lightning or poison. That sets its resistance, claws and breath.</source>
        <translation>MG wybiera żywioł: kwas, zimno, ogień, błyskawice lub truciznę. Określa on odporność, pazury i zionięcie.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified for 24 hours.</source>
        <translation>Skrępowany cel powtarza rzut na końcu swojej następnej tury: sukces go uwalnia, porażka zmienia w kamień na 24 godziny.</translation>
    </message>
    <message>
        <source>The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Skrępowany cel powtarza rzut na końcu swojej następnej tury: sukces go uwalnia, porażka zmienia w kamień do czasu czaru Większe przywrócenie lub podobnej magii.</translation>
    </message>
    <message>
        <source>The acid damage also lowers the target&apos;s maximum hit points.</source>
        <translation>Obrażenia od kwasu obniżają też maksimum punktów życia celu.</translation>
    </message>
    <message>
        <source>The area is difficult terrain until the caster&apos;s next turn ends.</source>
        <translation>Obszar jest trudnym terenem do końca następnej tury czarującego.</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; concentration there needs a Constitution save. Next turn the GM may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 5d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Obszar jest trudnym terenem. Stojący na ziemi rzucają przy rzuceniu czaru i na koniec każdej tury czarującego; koncentracja wymaga tam rzutu na Kondycję. W następnej turze MG może otworzyć 1d6 szczelin, szerokich na 10 stóp i głębokich na 1d10 × 10 (rzut na Zręczność albo upadek). Budowle otrzymują 50 obrażeń obuchowych na rundę. Zawalenie zadaje w zasięgu połowy wysokości 5d6 obuchowych, powala i zasypuje (rzut na Zręczność: tylko połowa obrażeń; wyjście akcją, Atletyka ST 20).</translation>
    </message>
    <message>
        <source>The area is difficult terrain. Those on the ground save at the casting and as each turn of the caster ends; failure also breaks concentration. As that first turn ends the caster may open 1d6 fissures, 10 feet wide and 1d10 × 10 deep (Dexterity save or fall). Structures take 50 bludgeoning a round. A collapse deals 12d6 bludgeoning within half its height, fells and buries (Dexterity save: only half damage; out with an action, Athletics DC 20).</source>
        <translation>Obszar jest trudnym terenem. Stojący na ziemi rzucają przy rzuceniu czaru i na koniec każdej tury czarującego; porażka przerywa też koncentrację. Na koniec pierwszej tury czarujący może otworzyć 1d6 szczelin, szerokich na 10 stóp i głębokich na 1d10 × 10 (rzut na Zręczność albo upadek). Budowle otrzymują 50 obrażeń obuchowych na rundę. Zawalenie zadaje w zasięgu połowy wysokości 12d6 obuchowych, powala i zasypuje (rzut na Zręczność: tylko połowa obrażeń; wyjście akcją, Atletyka ST 20).</translation>
    </message>
    <message>
        <source>The attacks can be mixed.</source>
        <translation>Ataki można łączyć.</translation>
    </message>
    <message>
        <source>The attacks can be mixed. The two spear attacks are thrown.</source>
        <translation>Ataki można łączyć. Dwa ataki włócznią to rzuty.</translation>
    </message>
    <message>
        <source>The beak follows only if the tentacles hit, and on that target.</source>
        <translation>Dziób następuje tylko po trafieniu mackami i w ten sam cel.</translation>
    </message>
    <message>
        <source>The caster Dashes at once, and later can Dash with a bonus action.</source>
        <translation>Czarujący od razu wykonuje Sprint, a później może to robić akcją dodatkową.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist bludgeoning, piercing and slashing, hover, never Prone, and can only Dash or change form. Changing either way takes 1 minute, Stunned. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>Czarujący i 10 chętnych istot staje się obłokami: lot 300 stóp, odporność na obuchowe, kłute i cięte, unoszenie się, brak powalenia; mogą tylko sprintować lub zmieniać postać. Każda zmiana to 1 minuta w stanie Ogłuszony. Na koniec przez 1 minutę opadają 60 stóp na rundę, potem spadają.</translation>
    </message>
    <message>
        <source>The caster and 10 willing creatures become clouds: fly 300 ft., resist nonmagical weapons, and can only Dash or change form. Changing either way takes 1 minute, Incapacitated and immobile. At the end they sink 60 ft. a round for 1 minute, then fall.</source>
        <translation>Czarujący i 10 chętnych istot staje się obłokami: lot 300 stóp, odporność na broń niemagiczną; mogą tylko sprintować lub zmieniać postać. Każda zmiana to 1 minuta w stanie Obezwładniony i bez ruchu. Na koniec przez 1 minutę opadają 60 stóp na rundę, potem spadają.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there.</source>
        <translation>Czarujący i 5 chętnych istot teleportuje się do sanktuarium, wyznaczonego wcześniej rzuceniem tam czaru.</translation>
    </message>
    <message>
        <source>The caster and 5 willing creatures teleport to a sanctuary, set beforehand by casting this there. It must be tied to the caster&apos;s deity.</source>
        <translation>Czarujący i 5 chętnych istot teleportuje się do sanktuarium, wyznaczonego wcześniej rzuceniem tam czaru. Musi być związane z jego bóstwem.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks.</source>
        <translation>Czarujący i wybrani w obszarze mają +10 do Skradania się i nie zostawiają śladów.</translation>
    </message>
    <message>
        <source>The caster and chosen creatures in the area get +10 to Stealth and leave no tracks. Only magic can track them.</source>
        <translation>Czarujący i wybrani w obszarze mają +10 do Skradania się i nie zostawiają śladów. Wytropi ich tylko magia.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level or CR, no construct or undead. It keeps mental scores, proficiencies and type, speech and spellcasting. It keeps its hit points and gains the form&apos;s as temporary ones, lost at the end. An action changes form again, without more hit points. Gear drops or resizes. Needs components worth 1500 gp.</source>
        <translation>Czarujący staje się istotą widzianego rodzaju o SW do swojego poziomu lub SW, nie konstruktem ani nieumarłym. Zachowuje cechy umysłu, biegłości i typ, mowę oraz czary. Zachowuje punkty życia, a punkty postaci dostaje jako tymczasowe, do końca czaru. Akcja znów zmienia postać, bez nowych punktów życia. Ekwipunek spada lub się dopasowuje. Wymaga komponentów za 1500 sz.</translation>
    </message>
    <message>
        <source>The caster becomes a kind of creature it has seen, of CR up to its level, no construct or undead. It keeps mental scores, proficiencies and class features; it gains no spellcasting, legendary or lair actions. It has the form&apos;s hit points; at 0 it reverts and leftover damage carries over. An action changes form again, without more hit points. Gear drops, melds or is worn. Needs components worth 1500 gp.</source>
        <translation>Czarujący staje się istotą widzianego rodzaju o SW do swojego poziomu, nie konstruktem ani nieumarłym. Zachowuje cechy umysłu, biegłości i zdolności klasy; nie zyskuje czarów, akcji legendarnych ani leża. Ma punkty życia postaci; przy 0 wraca, a nadmiar obrażeń przechodzi. Akcja znów zmienia postać, bez nowych punktów życia. Ekwipunek spada, wtapia się lub zostaje. Wymaga komponentów za 1500 sz.</translation>
    </message>
    <message>
        <source>The caster enters the bordering Ethereal Plane: it passes through things, moves up or down at double cost, sees 60 feet, and interacts only with what is ethereal. Returning inside something shunts it out for 2 force damage a foot. Each higher slot level takes 3 willing creatures within 10 feet, counting the caster.</source>
        <translation>Czarujący wchodzi na przyległy Plan Eteryczny: przenika przez rzeczy, wznosi się i opada za podwójny koszt, widzi na 60 stóp i oddziałuje tylko z tym, co eteryczne. Powrót w zajęte miejsce wypycha go za 2 obrażenia od mocy na stopę. Każdy wyższy poziom komórki zabiera 3 chętne istoty do 10 stóp, wliczając czarującego.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech and signing, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>Czarujący pojmuje dosłowny sens każdej mowy i migów oraz dotykanego pisma (1 minuta na stronę). Szyfrów i symboli nie odczyta.</translation>
    </message>
    <message>
        <source>The caster grasps the literal sense of all speech, and of writing it touches (1 minute a page). Codes and symbols stay hidden.</source>
        <translation>Czarujący pojmuje dosłowny sens każdej mowy oraz dotykanego pisma (1 minuta na stronę). Szyfrów i symboli nie odczyta.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes 5 ft. of movement and ends it. Partly destroying or reshaping the stone deals 6d6 force, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>Czarujący kryje się w kamieniu: nie widzi, nasłuchuje z utrudnieniem, może czarować na siebie. Wyjście kosztuje 5 stóp ruchu i kończy czar. Częściowe zniszczenie lub odkształcenie kamienia zadaje 6d6 od mocy, zniszczenie lub przemiana 50; oba wyrzucają go powalonego.</translation>
    </message>
    <message>
        <source>The caster hides in stone: it cannot see out, listens with disadvantage and may cast on itself. Leaving takes movement and ends it. Partly destroying or reshaping the stone deals 6d6 bludgeoning, destroying or transmuting it 50; both expel it Prone.</source>
        <translation>Czarujący kryje się w kamieniu: nie widzi, nasłuchuje z utrudnieniem, może czarować na siebie. Wyjście kosztuje ruch i kończy czar. Częściowe zniszczenie lub odkształcenie kamienia zadaje 6d6 obuchowych, zniszczenie lub przemiana 50; oba wyrzucają go powalonego.</translation>
    </message>
    <message>
        <source>The caster knows the distance, direction and shortest (not safest) way to a familiar, fixed, specific place on the same plane. Needs a component worth 100 gp.</source>
        <translation>Czarujący zna odległość, kierunek i najkrótszą (nie najbezpieczniejszą) drogę do znanego, stałego, konkretnego miejsca na tym samym planie. Wymaga komponentu wartego 100 sz.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and incapacitated until a long rest or Greater Restoration.</source>
        <translation>Czarujący wykonuje rzut na Inteligencję o ST 15. Sukces: 5 pytań z jednowyrazowymi odpowiedziami. Porażka: 6d6 obrażeń psychicznych i obezwładnienie do długiego odpoczynku lub Większego przywrócenia.</translation>
    </message>
    <message>
        <source>The caster makes an Intelligence save, DC 15. Success: 5 questions, each answered in one word. Failure: 6d6 psychic and no actions, reading, understanding or sensible speech until a long rest or Greater Restoration.</source>
        <translation>Czarujący wykonuje rzut na Inteligencję o ST 15. Sukces: 5 pytań z jednowyrazowymi odpowiedziami. Porażka: 6d6 obrażeń psychicznych i brak akcji, czytania, rozumienia i sensownej mowy do długiego odpoczynku lub Większego przywrócenia.</translation>
    </message>
    <message>
        <source>The caster may count the die of any Charisma check as 15, and lie-detecting magic always finds it honest.</source>
        <translation>Czarujący może uznać wynik kości w każdym teście Charyzmy za 15, a magia wykrywająca kłamstwa zawsze uznaje go za prawdomównego.</translation>
    </message>
    <message>
        <source>The caster may force the save on a creature in sight that the area reaches, or that enters or ends a turn there. A creature saves at most once a turn. The caster can Disengage with a bonus action.</source>
        <translation>Czarujący może wymusić rzut na widocznej istocie, którą obszar ogarnie albo która tam wejdzie lub skończy turę. Istota rzuca najwyżej raz na turę. Czarujący może wykonać Odstąpienie akcją dodatkową.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>Czarujący wyczuwa magię w promieniu 30 stóp. Akcją poznaje, które widoczne istoty lub przedmioty ją noszą, i jej szkołę. Nie przenika przez 1 stopę kamienia, ziemi lub drewna, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>The caster notices magic within 30 feet. An action shows which visible creatures or objects bear it, and its school. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>Czarujący wyczuwa magię w promieniu 30 stóp. Akcją poznaje, które widoczne istoty lub przedmioty ją noszą, i jej szkołę. Nie przenika przez 3 stopy drewna lub ziemi, 1 stopę kamienia, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save (disadvantage if the caster has a piece of its body): on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>Czarujący lub chętny posłaniec, niezdolny do akcji i ruchu, wchodzi w sny znanego śpiącego na tym samym planie, kształtuje je i rozmawia z nim. Koszmar pozwala na 10 słów i wymusza rzut na Mądrość (z utrudnieniem, jeśli czarujący ma cząstkę jego ciała): przy porażce odpoczynek przepada, a cel budzi się z 3d6 obrażeń psychicznych.</translation>
    </message>
    <message>
        <source>The caster or a willing messenger, unable to act or move, enters and shapes the dreams of a known sleeper on the same plane and talks with it. A nightmare allows 10 words and forces a Wisdom save: on a failure the rest is wasted and it wakes to 3d6 psychic.</source>
        <translation>Czarujący lub chętny posłaniec, niezdolny do akcji i ruchu, wchodzi w sny znanego śpiącego na tym samym planie, kształtuje je i rozmawia z nim. Koszmar pozwala na 10 słów i wymusza rzut na Mądrość: przy porażce odpoczynek przepada, a cel budzi się z 3d6 obrażeń psychicznych.</translation>
    </message>
    <message>
        <source>The caster regains half the damage dealt as hit points, and may attack again as an action each turn.</source>
        <translation>Czarujący leczy połowę zadanych obrażeń i co turę może akcją atakować ponownie.</translation>
    </message>
    <message>
        <source>The caster rolls 1d20 as each own turn ends: on 11 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>Czarujący rzuca 1d20 na koniec każdej swojej tury: przy 11 lub więcej trafia na Plan Eteryczny, poza zasięg, i widzi na 60 stóp. Wraca na początku następnej tury do 10 stóp od miejsca zniknięcia.</translation>
    </message>
    <message>
        <source>The caster rolls 1d6 as each own turn ends: on 4 or more it is on the Ethereal Plane, out of reach and seeing 60 feet. It returns as its next turn starts, within 10 feet of where it left.</source>
        <translation>Czarujący rzuca 1d6 na koniec każdej swojej tury: przy 4 lub więcej trafia na Plan Eteryczny, poza zasięg, i widzi na 60 stóp. Wraca na początku następnej tury do 10 stóp od miejsca zniknięcia.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. A bonus action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>Czarujący widzi dookoła przez niewidzialne latające oko z widzeniem w ciemności na 30 stóp. Akcja dodatkowa przesuwa je o 30 stóp. Stałe przeszkody je zatrzymują, ale wystarczy szczelina na 1 cal.</translation>
    </message>
    <message>
        <source>The caster sees all round through an invisible floating eye with 30 feet of darkvision. An action moves it 30 feet. Solid barriers stop it, but a 1-inch gap is enough.</source>
        <translation>Czarujący widzi dookoła przez niewidzialne latające oko z widzeniem w ciemności na 30 stóp. Akcja przesuwa je o 30 stóp. Stałe przeszkody je zatrzymują, ale wystarczy szczelina na 1 cal.</translation>
    </message>
    <message>
        <source>The caster sees what is invisible or ethereal.</source>
        <translation>Czarujący widzi to, co niewidzialne i eteryczne.</translation>
    </message>
    <message>
        <source>The caster takes 1d4+1 consecutive turns. Ends early on affecting another creature or its gear, or on going over 1000 ft. away.</source>
        <translation>Czarujący ma 1d4+1 tur z rzędu. Kończy się wcześniej, gdy wpłynie na inną istotę lub jej ekwipunek albo oddali się ponad 1000 stóp.</translation>
    </message>
    <message>
        <source>The caster talks with beasts and may sway them. They know at least their surroundings and the last day&apos;s events.</source>
        <translation>Czarujący rozmawia z bestiami i może je przekonywać. Znają przynajmniej okolicę i zdarzenia ostatniego dnia.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>Czarujący teleportuje się w miejsce widziane, wyobrażone lub wskazane kierunkiem i odległością, z jedną chętną istotą stojącą do 5 stóp. Jeśli miejsce jest zajęte, nikt się nie przenosi i każdy otrzymuje 4d6 obrażeń od mocy.</translation>
    </message>
    <message>
        <source>The caster teleports to a spot seen, pictured or given by direction and distance, with one willing creature no larger than itself from within 5 feet. If the spot is occupied, nobody moves and each takes 4d6 force.</source>
        <translation>Czarujący teleportuje się w miejsce widziane, wyobrażone lub wskazane kierunkiem i odległością, z jedną chętną nie większą od siebie istotą stojącą do 5 stóp. Jeśli miejsce jest zajęte, nikt się nie przenosi i każdy otrzymuje 4d6 obrażeń od mocy.</translation>
    </message>
    <message>
        <source>The caster teleports to a visible free spot within 30 ft.</source>
        <translation>Czarujący teleportuje się na widoczne wolne miejsce do 30 stóp.</translation>
    </message>
    <message>
        <source>The caster&apos;s hits on creatures inside deal 2d8 more (acid, cold, fire or lightning, chosen per attack), +1d8 per higher slot level. Enemies find the ground there difficult terrain.</source>
        <translation>Trafienia czarującego w istoty wewnątrz zadają o 2d8 więcej (kwas, zimno, ogień lub błyskawice, wybór przy ataku), +1d8 na wyższy poziom komórki. Dla wrogów jest to trudny teren.</translation>
    </message>
    <message>
        <source>The caster&apos;s next weapon hit deals 2d6 more radiant, +1d6 per higher slot level. For the rest of the spell that target glows dimly for 5 feet and cannot be invisible.</source>
        <translation>Następne trafienie bronią zadaje 2d6 obrażeń od światłości więcej, +1d6 na wyższy poziom komórki. Do końca czaru cel świeci słabo na 5 stóp i nie może być niewidzialny.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s hit points, physical scores, speed and senses. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>Dusza czarującego wchodzi do naczynia za 500 sz. Jedyna akcja: powrót lub opętanie widocznego, niechronionego humanoida, którego dusza zostaje uwięziona; sukces chroni na 24 godziny. Przejmuje punkty życia, cechy fizyczne, szybkość i zmysły nosiciela. Wyjście to akcja. Gdy nosiciel zginie, ratuje tylko rzut na Charyzmę przeciw własnemu ST do 100 stóp od naczynia. Po zniszczeniu naczynia lub końcu czaru ginie dusza bez żywego ciała w promieniu 100 stóp.</translation>
    </message>
    <message>
        <source>The caster&apos;s soul enters a 500 gp vessel. Its only action: return, or possess a visible unwarded humanoid, whose soul is then trapped; success protects for 24 hours. It uses the host&apos;s statistics but its own mental scores and class features. Leaving is an action. If the host dies, the caster dies unless it makes a Charisma save at its own DC within 100 ft. of the vessel. If the vessel breaks or the spell ends, a displaced soul without its living body within 100 ft. dies.</source>
        <translation>Dusza czarującego wchodzi do naczynia za 500 sz. Jedyna akcja: powrót lub opętanie widocznego, niechronionego humanoida, którego dusza zostaje uwięziona; sukces chroni na 24 godziny. Przejmuje statystyki nosiciela poza cechami umysłu i zdolnościami klasy. Wyjście to akcja. Gdy nosiciel zginie, ratuje tylko rzut na Charyzmę przeciw własnemu ST do 100 stóp od naczynia. Po zniszczeniu naczynia lub końcu czaru ginie dusza bez żywego ciała w promieniu 100 stóp.</translation>
    </message>
    <message>
        <source>The curse costs 3d6 maximum hit points per 24 hours; at 0 the target dies and crumbles. Remove Curse or like magic lifts it.</source>
        <translation>Klątwa odbiera 3d6 maksimum punktów życia na 24 godziny; przy 0 cel umiera i się rozsypuje. Usuwa ją Zdjęcie klątwy lub podobna magia.</translation>
    </message>
    <message>
        <source>The curse gives disadvantage on every ability check and on Wis saves.</source>
        <translation>Klątwa daje utrudnienie we wszystkich testach cech i rzutach na Mądrość.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>Klątwa co 24 godziny obniża maksimum punktów życia o 3d6. Kogo cios sprowadzi do 0, ginie i rozsypuje się w pył. Długi odpoczynek nie przywraca ofierze maksimum.</translation>
    </message>
    <message>
        <source>The curse lowers maximum hit points by 3d6 every 24 hours. Anyone this hit drops to 0 crumbles to dust, dead. Long rests do nothing for the cursed.</source>
        <translation>Klątwa co 24 godziny obniża maksimum punktów życia o 3d6. Kogo cios sprowadzi do 0, ginie i rozsypuje się w pył. Długi odpoczynek nic nie daje przeklętemu.</translation>
    </message>
    <message>
        <source>The curse makes every rest useless until Remove Curse or like magic lifts it.</source>
        <translation>Klątwa niweczy każdy odpoczynek, aż usunie ją Zdjęcie klątwy lub podobna magia.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with Perception against the spell&apos;s DC.</source>
        <translation>Obrażenia są za każde 5 stóp ruchu po tym gruncie. Trudny teren. Kto nie widział rzucania, zauważy to tylko Percepcją przeciw ST czaru.</translation>
    </message>
    <message>
        <source>The damage is per 5 ft. moved on this ground. Difficult terrain. Anyone who missed the casting notices it only with a Search action and Perception or Survival against the spell&apos;s DC.</source>
        <translation>Obrażenia są za każde 5 stóp ruchu po tym gruncie. Trudny teren. Kto nie widział rzucania, zauważy to tylko akcją Szukania i Percepcją lub Sztuką przetrwania przeciw ST czaru.</translation>
    </message>
    <message>
        <source>The damage type is that of its Draconic Origin.</source>
        <translation>Typ obrażeń zależy od smoczego pochodzenia.</translation>
    </message>
    <message>
        <source>The darts always hit, all at once, split freely among visible creatures.</source>
        <translation>Pociski trafiają zawsze i naraz, dowolnie rozdzielone między widoczne istoty.</translation>
    </message>
    <message>
        <source>The disease is harmless for 1 minute, when any magical cure works. Then the victim heals only underwater, takes 1d12 acid per 10 minutes dry, and needs Heal or a cure of level 6+.</source>
        <translation>Choroba nie szkodzi przez 1 minutę i usuwa ją wtedy każde magiczne leczenie chorób. Potem ofiara leczy się tylko pod wodą, otrzymuje 1d12 od kwasu co 10 minut bez wilgoci i wymaga Uzdrowienia lub czaru kręgu 6+.</translation>
    </message>
    <message>
        <source>The extra dice of a higher slot may be radiant instead.</source>
        <translation>Dodatkowe kości z wyższej komórki mogą być zamiast tego od światłości.</translation>
    </message>
    <message>
        <source>The fear ends early on damage, or when the victim ends a turn unable to see it. Whoever saves is immune to this for 24 hours.</source>
        <translation>Strach mija wcześniej po obrażeniach lub gdy ofiara kończy turę, nie widząc go. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>The gas lightly obscures for 1 minute, unless strong wind clears it. Whoever starts a turn in it saves. The Poisoned have no reactions, and an action or a bonus action, never both.</source>
        <translation>Gaz lekko przesłania przez 1 minutę lub do silnego wiatru. Rzuca ten, kto zaczyna w nim turę. Zatruty nie ma reakcji i ma albo akcję, albo akcję dodatkową.</translation>
    </message>
    <message>
        <source>The later damage comes once, only after a failure, and does not grow with the slot.</source>
        <translation>Późniejsze obrażenia następują raz, tylko po porażce, i nie rosną z komórką.</translation>
    </message>
    <message>
        <source>The line starts at the caster.</source>
        <translation>Linia zaczyna się od czarującego.</translation>
    </message>
    <message>
        <source>The line starts at the caster. Unattended flammables ignite.</source>
        <translation>Linia zaczyna się od czarującego. Luźne łatwopalne rzeczy płoną.</translation>
    </message>
    <message>
        <source>The maximum drops by the hit&apos;s damage until Greater Restoration or like magic; at 0 the target dies.</source>
        <translation>Maksimum spada o obrażenia z trafienia do czasu czaru Większe przywrócenie lub podobnej magii; przy 0 cel umiera.</translation>
    </message>
    <message>
        <source>The next attack on the target has advantage.</source>
        <translation>Następny atak przeciw celowi ma ułatwienie.</translation>
    </message>
    <message>
        <source>The rays may share a target or be split.</source>
        <translation>Promienie mogą mieć jeden cel lub różne.</translation>
    </message>
    <message>
        <source>The shortsword must already be drawn.</source>
        <translation>Krótki miecz musi być już dobyty.</translation>
    </message>
    <message>
        <source>The spell lasts 24 hours.</source>
        <translation>Czar trwa 24 godziny.</translation>
    </message>
    <message>
        <source>The target gets no reactions.</source>
        <translation>Cel nie ma reakcji.</translation>
    </message>
    <message>
        <source>The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>Cel nie ma reakcji. Cel musi wybrać między akcją a akcją dodatkową.</translation>
    </message>
    <message>
        <source>The target glows dimly for 10 ft. and invisibility does not help it.</source>
        <translation>Cel słabo świeci na 10 stóp i niewidzialność mu nie pomaga.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower.</source>
        <translation>Cel jest wolniejszy o 10 stóp.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Cel jest wolniejszy o 10 stóp. Rzucona broń od razu wraca, czy trafi, czy nie.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. The target gets no bonus action or reaction, and must choose between moving and acting. A thrown weapon comes straight back, hit or miss.</source>
        <translation>Cel jest wolniejszy o 10 stóp. Nie ma akcji dodatkowej ani reakcji i musi wybrać między ruchem a akcją. Rzucona broń od razu wraca, czy trafi, czy nie.</translation>
    </message>
    <message>
        <source>The target is 10 feet slower. Water gives no resistance against this fire. A successful save avoids all but the damage.</source>
        <translation>Cel jest wolniejszy o 10 stóp. Woda nie daje odporności na ten ogień. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>The target is itself or one creature that sees or hears it.</source>
        <translation>Celem jest ono samo lub jedno stworzenie, które je widzi lub słyszy.</translation>
    </message>
    <message>
        <source>The target is itself or someone it sees.</source>
        <translation>Celem jest ono samo lub ktoś, kogo widzi.</translation>
    </message>
    <message>
        <source>The target jumps three times as far.</source>
        <translation>Cel skacze trzy razy dalej.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength until any rest, and dies at 0. A humanoid so slain, unless evil, spawns a shadow after 1d4 hours.</source>
        <translation>Cel traci 1d4 Siły do dowolnego odpoczynku i umiera przy 0. Z tak zabitego humanoida, o ile nie był zły, po 1d4 godzinach powstaje cień.</translation>
    </message>
    <message>
        <source>The target loses 1d4 Strength, dying at 0. A humanoid so killed becomes a shadow in 1d4 hours.</source>
        <translation>Cel traci 1d4 Siły i ginie przy 0. Tak zabity humanoid po 1d4 godzinach staje się cieniem.</translation>
    </message>
    <message>
        <source>The target must be Charmed by it. The maximum drops on a successful save too.</source>
        <translation>Cel musi być przez nie zauroczony. Maksimum spada także przy udanym rzucie.</translation>
    </message>
    <message>
        <source>The target must be Charmed or Grappled by it. It takes the memories of a humanoid that this drops to 0.</source>
        <translation>Cel musi być przez nie zauroczony lub pochwycony. Przejmuje wspomnienia humanoida sprowadzonego tak do 0.</translation>
    </message>
    <message>
        <source>The target must be Large at most. It holds one victim at a time. Restrained ends with the grapple.</source>
        <translation>Tylko przeciw stworzeniu najwyżej dużemu. Trzyma jedną ofiarę naraz. Skrępowanie kończy się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>The target must be Medium or smaller. It can hold only one target this way. It carries the target in its own space at full speed. The other conditions end with the grapple.</source>
        <translation>Cel musi być najwyżej średni. Może tak trzymać tylko jeden cel. Niesie cel na swoim polu bez spowolnienia. Pozostałe stany kończą się wraz z pochwyceniem.</translation>
    </message>
    <message>
        <source>The target must be Prone.</source>
        <translation>Cel musi być powalony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple.</source>
        <translation>Cel musi być przez nie pochwycony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. It swallows only targets up to Large. It can hold up to 4 targets this way. A swallowed target is no longer Grappled and has total cover from outside. After 50 or more damage from inside in one turn, it makes a DC 25 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cel musi być przez nie pochwycony. Połyka tylko najwyżej duże cele. Największa liczba tak trzymanych celów: 4. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Po co najmniej 50 obrażeniach od środka w jednej turze wykonuje na jej końcu rzut obronny na Kondycję o ST 25; porażka wyrzuca wszystkich, powalonych, w promieniu 10 stóp. Po jego śmierci można wypełznąć za 15 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. One save ends both conditions.</source>
        <translation>Cel musi być przez nie pochwycony. Jeden rzut obronny kończy oba stany.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold only one target this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 6d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 14 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cel musi być przez nie pochwycony. Cel musi być najwyżej duży. Może tak trzymać tylko jeden cel. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Na początku każdej swojej tury zadaje trzymanym 6d6 obrażeń od kwasu. Po co najmniej 30 obrażeniach od środka w jednej turze wykonuje na jej końcu rzut obronny na Kondycję o ST 14; porażka wyrzuca wszystkich, powalonych, w promieniu 10 stóp. Po jego śmierci można wypełznąć za 15 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 2 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 3d6 acid damage to those it holds. Add 3d6 fire damage to that. After 30 or more damage from inside in one turn, it makes a DC 15 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 15 feet of movement.</source>
        <translation>Cel musi być przez nie pochwycony. Cel musi być najwyżej duży. Największa liczba tak trzymanych celów: 2. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Na początku każdej swojej tury zadaje trzymanym 3d6 obrażeń od kwasu. Dodaj do tego 3d6 obrażeń od ognia. Po co najmniej 30 obrażeniach od środka w jednej turze wykonuje na jej końcu rzut obronny na Kondycję o ST 15; porażka wyrzuca wszystkich, powalonych, w promieniu 5 stóp. Po jego śmierci można wypełznąć za 15 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 3 targets this way. A swallowed target is no longer Grappled and has total cover from outside. As each of its turns starts, it deals 5d6 acid damage to those it holds. After 30 or more damage from inside in one turn, it makes a DC 21 Constitution save as that turn ends; failure spits all out, Prone, within 5 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Cel musi być przez nie pochwycony. Cel musi być najwyżej duży. Największa liczba tak trzymanych celów: 3. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Na początku każdej swojej tury zadaje trzymanym 5d6 obrażeń od kwasu. Po co najmniej 30 obrażeniach od środka w jednej turze wykonuje na jej końcu rzut obronny na Kondycję o ST 21; porażka wyrzuca wszystkich, powalonych, w promieniu 5 stóp. Po jego śmierci można wypełznąć za 20 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>The target must be in its grapple. The target must be Large or smaller. It can hold up to 6 targets this way. A swallowed target is no longer Grappled and has total cover from outside. The held target cannot teleport. As each of its turns starts, it deals 16d6 acid damage to those it holds. After 60 or more damage from inside in one turn, it makes a DC 20 Constitution save as that turn ends; failure spits all out, Prone, within 10 feet. Once it is dead, crawling out, Prone, costs 20 feet of movement.</source>
        <translation>Cel musi być przez nie pochwycony. Cel musi być najwyżej duży. Największa liczba tak trzymanych celów: 6. Połknięty cel nie jest już pochwycony i ma całkowitą osłonę z zewnątrz. Trzymany cel nie może się teleportować. Na początku każdej swojej tury zadaje trzymanym 16d6 obrażeń od kwasu. Po co najmniej 60 obrażeniach od środka w jednej turze wykonuje na jej końcu rzut obronny na Kondycję o ST 20; porażka wyrzuca wszystkich, powalonych, w promieniu 10 stóp. Po jego śmierci można wypełznąć za 20 stóp ruchu, kończąc jako powalony.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Large or smaller. The held target cannot use verbal components. As each of its turns starts, it deals 2d6 thunder damage to those it holds.</source>
        <translation>Cel musi być na jego polu. Cel musi być najwyżej duży. Trzymany cel nie może używać komponentów werbalnych. Na początku każdej swojej tury zadaje trzymanym 2d6 obrażeń od grzmotu.</translation>
    </message>
    <message>
        <source>The target must be in its space. The target must be Medium or smaller. A failed save pushes the target up to 20 feet away. A successful save avoids all but the damage.</source>
        <translation>Cel musi być na jego polu. Cel musi być najwyżej średni. Porażka odpycha cel na odległość do 20 stóp. Udany rzut obronny chroni przed wszystkim poza obrażeniami.</translation>
    </message>
    <message>
        <source>The target must be in its space. The victim&apos;s ability checks have disadvantage too.</source>
        <translation>Cel musi być na jego polu. Ofiara ma też utrudnienie w testach cech.</translation>
    </message>
    <message>
        <source>The target must be willing or Charmed by it. The halved damage of a success lowers the maximum too. The lowered maximum lasts until a long rest; at 0 the target dies.</source>
        <translation>Cel musi być chętny lub przez niego zauroczony. Połowa obrażeń przy sukcesie też obniża maksimum. Obniżone maksimum trwa do długiego odpoczynku; przy 0 cel umiera.</translation>
    </message>
    <message>
        <source>The target must be willing, Grappled, Incapacitated or Restrained. The biter heals as much as the necrotic damage.</source>
        <translation>Cel musi być chętny, pochwycony, obezwładniony lub skrępowany. Gryzący leczy tyle, ile wynoszą obrażenia nekrotyczne.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead.</source>
        <translation>Na końcu swojej następnej tury cel rzuca ponownie: sukces go uwalnia, porażka zamienia stan na skamienienie.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Petrification lasts 24 hours.</source>
        <translation>Na końcu swojej następnej tury cel rzuca ponownie: sukces go uwalnia, porażka zamienia stan na skamienienie. Skamienienie trwa 24 godziny.</translation>
    </message>
    <message>
        <source>The target saves again as its next turn ends: success frees it, failure makes it Petrified instead. Seeing its own reflection in the cone makes it save too.</source>
        <translation>Na końcu swojej następnej tury cel rzuca ponownie: sukces go uwalnia, porażka zamienia stan na skamienienie. Jeśli zobaczy w stożku swoje odbicie, też rzuca.</translation>
    </message>
    <message>
        <source>The target then saves again. A second failure leaves it Paralyzed for 1 minute, with a new save as each of its turns ends.</source>
        <translation>Potem cel rzuca ponownie. Druga porażka paraliżuje go na 1 minutę, z nowym rzutem na końcu każdej jego tury.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 1 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Potem cel rzuca ponownie; druga porażka pozbawia go przytomności na 1 min. Śpiącego budzą obrażenia lub czyjaś akcja z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>The target then saves again; a second failure leaves it Unconscious for 10 min. Damage wakes the sleeper, as does an action from within 5 feet.</source>
        <translation>Potem cel rzuca ponownie; druga porażka pozbawia go przytomności na 10 min. Śpiącego budzą obrażenia lub czyjaś akcja z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>The target understands all speech and signing, and anyone with a language understands it.</source>
        <translation>Cel rozumie każdą mowę i język migowy, a jego rozumie każdy, kto zna jakiś język.</translation>
    </message>
    <message>
        <source>The target understands all speech, and anyone with a language understands it.</source>
        <translation>Cel rozumie każdą mowę, a jego rozumie każdy, kto zna jakiś język.</translation>
    </message>
    <message>
        <source>The target wakes when the poison ends or someone spends an action shaking it.</source>
        <translation>Cel budzi się, gdy zatrucie minie lub ktoś potrząśnie nim w ramach akcji.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage.</source>
        <translation>Następny atak celu ma utrudnienie.</translation>
    </message>
    <message>
        <source>The target&apos;s next attack has disadvantage. The hit pushes the target up to 15 feet away.</source>
        <translation>Następny atak celu ma utrudnienie. Trafienie odpycha go na odległość do 15 stóp.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Niemagiczna zbroja celu dostaje trwałe, kumulujące się -1 do KP i niszczeje przy KP 10.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical armour loses 1 AC, and is ruined at AC 10. Mending removes the penalty.</source>
        <translation>Niemagiczna zbroja celu traci 1 KP i niszczeje przy KP 10. Karę usuwa czar Naprawa.</translation>
    </message>
    <message>
        <source>The target&apos;s nonmagical metal armour gets a lasting, stacking -1 AC and is destroyed at AC 10.</source>
        <translation>Niemagiczna metalowa zbroja celu dostaje trwałe, kumulujące się -1 do KP i niszczeje przy KP 10.</translation>
    </message>
    <message>
        <source>The target&apos;s speed is halved. The target gets no reactions. The target must choose between an action and a bonus action.</source>
        <translation>Szybkość celu spada o połowę. Cel nie ma reakcji. Cel musi wybrać między akcją a akcją dodatkową.</translation>
    </message>
    <message>
        <source>The target, creature or flammable object, burns until doused with an action.</source>
        <translation>Cel, stworzenie lub łatwopalny przedmiot, płonie, aż ktoś ugasi go akcją.</translation>
    </message>
    <message>
        <source>The two daggers alone are thrown.</source>
        <translation>Same dwa sztylety są rzucane.</translation>
    </message>
    <message>
        <source>The type may instead be acid, cold, lightning, poison or thunder. If any two damage dice match, it jumps to a new target within 30 feet, with fresh rolls; at most one jump per slot level. Needs a component worth 50 gp.</source>
        <translation>Typem może być też kwas, zimno, błyskawice, trucizna lub grzmot. Gdy dwie kości obrażeń pokażą to samo, przeskakuje z nowymi rzutami na nowy cel do 30 stóp; najwyżej jeden skok na poziom komórki. Wymaga komponentu wartego 50 sz.</translation>
    </message>
    <message>
        <source>The victim saves again every 24 hours: success cures, failure lowers maximum hit points by 1d10. Long rests do not restore the victim&apos;s maximum.</source>
        <translation>Ofiara rzuca ponownie co 24 godziny: sukces leczy, porażka obniża maksimum punktów życia o 1d10. Długi odpoczynek nie przywraca ofierze maksimum.</translation>
    </message>
    <message>
        <source>There are 3 bolts, each aimed at a target it sees.</source>
        <translation>Są 3 pioruny, każdy wymierzony w widziany cel.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells.</source>
        <translation>To przygotowane czary kleryka.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. It needs no material components.</source>
        <translation>To przygotowane czary kleryka. Nie potrzebuje komponentów materialnych.</translation>
    </message>
    <message>
        <source>These are prepared cleric spells. Its spells need words alone.</source>
        <translation>To przygotowane czary kleryka. Do jego czarów wystarczą słowa.</translation>
    </message>
    <message>
        <source>These are prepared druid spells.</source>
        <translation>To przygotowane czary druida.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells.</source>
        <translation>To przygotowane czary maga.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Before a fight it casts these on itself: Mage Armor, Stoneskin, Mind Blank.</source>
        <translation>To przygotowane czary maga. Przed walką rzuca na siebie: Zbroja maga, Kamienna skóra, Pustka umysłu.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. It needs no material components.</source>
        <translation>To przygotowane czary maga. Nie potrzebuje komponentów materialnych.</translation>
    </message>
    <message>
        <source>These are prepared wizard spells. Its spells need words alone.</source>
        <translation>To przygotowane czary maga. Do jego czarów wystarczą słowa.</translation>
    </message>
    <message>
        <source>They must have different targets.</source>
        <translation>Muszą mieć różne cele.</translation>
    </message>
    <message>
        <source>Thieves&apos; cant plus any two languages</source>
        <translation>gwara złodziejska oraz dwa dowolne języki</translation>
    </message>
    <message>
        <source>Third Roar</source>
        <translation>Trzeci ryk</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies.</source>
        <translation>Zatrucie trwa do wyleczenia choroby. Co 24 godziny cel powtarza rzut; porażka obniża do tego czasu maksimum punktów życia o 1d10, a przy 0 cel umiera.</translation>
    </message>
    <message>
        <source>This disease keeps the target Poisoned until cured. It saves again each 24 hours; failure lowers its maximum hit points by 1d10 until then, and at 0 it dies. A success cures it.</source>
        <translation>Zatrucie trwa do wyleczenia choroby. Co 24 godziny cel powtarza rzut; porażka obniża do tego czasu maksimum punktów życia o 1d10, a przy 0 cel umiera. Sukces leczy chorobę.</translation>
    </message>
    <message>
        <source>This goes off at its death.</source>
        <translation>Następuje to w chwili jego śmierci.</translation>
    </message>
    <message>
        <source>This goes off at its death. Slain away from home (the Abyss), it revives there at once, fully healed.</source>
        <translation>Następuje to w chwili jego śmierci. Zabite poza domem (Otchłań) od razu odradza się tam w pełni sił.</translation>
    </message>
    <message>
        <source>This hurts whoever hits it in melee. Nonmagical ammunition that damages it is destroyed. A nonmagical weapon that does so by contact gets a stacking -1 to hit and breaks at -5. Mending removes the penalty. It dissolves 2 feet of ordinary wood or metal a minute.</source>
        <translation>Rani tego, kto trafi je wręcz. Niemagiczna amunicja, która je zrani, ulega zniszczeniu. Niemagiczna broń, która zrani je w kontakcie, dostaje kumulatywne -1 do trafienia i pęka przy -5. Karę usuwa czar Naprawa. W minutę przeżera 2 stopy zwykłego drewna lub metalu.</translation>
    </message>
    <message>
        <source>This needs at least 1 hit point left.</source>
        <translation>Musi mu zostać co najmniej 1 punkt życia.</translation>
    </message>
    <message>
        <source>Thorn Burst</source>
        <translation>Grad cierni</translation>
    </message>
    <message>
        <source>Three attacks need Hasten in the same turn.</source>
        <translation>Trzy ataki wymagają przyspieszenia w tej samej turze.</translation>
    </message>
    <message>
        <source>Three-Quarters Cover</source>
        <translation>Znaczna osłona</translation>
    </message>
    <message>
        <source>Thrown, it deals 1d6+2 instead.</source>
        <translation>Przy rzucie zadaje zamiast tego 1d6+2.</translation>
    </message>
    <message>
        <source>Thug</source>
        <translation>Zbir</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Piorun</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Grzmot</translation>
    </message>
    <message>
        <source>Thundercloud</source>
        <translation>Chmura burzowa</translation>
    </message>
    <message>
        <source>Thunderous Bellow</source>
        <translation>Grzmiący ryk</translation>
    </message>
    <message>
        <source>Thunderous Mace</source>
        <translation>Grzmiąca buława</translation>
    </message>
    <message>
        <source>Thunderous Slam</source>
        <translation>Grzmiące uderzenie</translation>
    </message>
    <message>
        <source>Thunderwave</source>
        <translation>Fala gromu</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tygrys</translation>
    </message>
    <message>
        <source>Time Stop</source>
        <translation>Zatrzymanie czasu</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>rozmiar malutki</translation>
    </message>
    <message>
        <source>Tiny Hut</source>
        <translation>Mała chatka</translation>
    </message>
    <message>
        <source>To target anyone by sight it needs a DC 5 flat check.</source>
        <translation>Aby obrać cel wzrokiem, potrzebuje czystego testu o ST 5.</translation>
    </message>
    <message>
        <source>To target it takes a DC 5 flat check. Areas are not affected.</source>
        <translation>Obranie go za cel wymaga czystego testu o ST 5. Nie dotyczy to obszarów.</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dotyk</translation>
    </message>
    <message>
        <source>Touching a web, it can pinpoint everyone else who touches that web.</source>
        <translation>Dotykając sieci, zna dokładne położenie każdego, kto też jej dotyka.</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Oprych</translation>
    </message>
    <message>
        <source>Tough Boss</source>
        <translation>Herszt oprychów</translation>
    </message>
    <message>
        <source>Toxic Ink</source>
        <translation>Toksyczny atrament</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Wyszkolenie</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Tratowanie</translation>
    </message>
    <message>
        <source>Trampling Charge</source>
        <translation>Tratująca szarża</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Przezroczystość</translation>
    </message>
    <message>
        <source>Transport via Plants</source>
        <translation>Podróż przez rośliny</translation>
    </message>
    <message>
        <source>Trash Lob</source>
        <translation>Rzut śmieciami</translation>
    </message>
    <message>
        <source>Treant</source>
        <translation>Drzewiec</translation>
    </message>
    <message>
        <source>Treasure Sense</source>
        <translation>Wyczucie skarbów</translation>
    </message>
    <message>
        <source>Tree Club</source>
        <translation>Maczuga z pnia</translation>
    </message>
    <message>
        <source>Tree Stride</source>
        <translation>Spacer między drzewami</translation>
    </message>
    <message>
        <source>Tribal Warrior</source>
        <translation>Wojownik plemienny</translation>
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
        <translation>Kończyna trolla</translation>
    </message>
    <message>
        <source>Troll Spawn</source>
        <translation>Pomiot trolla</translation>
    </message>
    <message>
        <source>True Polymorph</source>
        <translation>Prawdziwa polimorfia</translation>
    </message>
    <message>
        <source>True Resurrection</source>
        <translation>Prawdziwe zmartwychwstanie</translation>
    </message>
    <message>
        <source>True Seeing</source>
        <translation>Prawdziwe widzenie</translation>
    </message>
    <message>
        <source>True Strike</source>
        <translation>Prawdziwe uderzenie</translation>
    </message>
    <message>
        <source>Tsunami</source>
        <translation>Tsunami</translation>
    </message>
    <message>
        <source>Tunneler</source>
        <translation>Drążenie tuneli</translation>
    </message>
    <message>
        <source>Turn Defiance</source>
        <translation>Opór wobec odpędzania</translation>
    </message>
    <message>
        <source>Turn Resistance</source>
        <translation>Odporność na odpędzanie</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they Dodge and avoid harm. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Z kości małego lub średniego humanoida tworzy szkielet, ze zwłok zombi. Akcja dodatkowa wydaje rozkaz dowolnym w promieniu 60 stóp. Bez rozkazów wykonują Unik i stronią od zagrożeń. Kontrola trwa 24 godziny; ponowne rzucenie w porę odnawia ją zamiast tego nad maksymalnie 4. Każdy wyższy poziom komórki tworzy lub utrzymuje o 2 więcej.</translation>
    </message>
    <message>
        <source>Turns a Small or Medium humanoid&apos;s bones into a skeleton, or its corpse into a zombie. A bonus action orders any of them within 60 feet. Without orders they only defend themselves. Control lasts 24 hours; recasting in time renews it for up to 4 instead. Each higher slot level raises or renews 2 more.</source>
        <translation>Z kości małego lub średniego humanoida tworzy szkielet, ze zwłok zombi. Akcja dodatkowa wydaje rozkaz dowolnym w promieniu 60 stóp. Bez rozkazów tylko się bronią. Kontrola trwa 24 godziny; ponowne rzucenie w porę odnawia ją zamiast tego nad maksymalnie 4. Każdy wyższy poziom komórki tworzy lub utrzymuje o 2 więcej.</translation>
    </message>
    <message>
        <source>Turns raw material in sight into a product up to Large (a 10-foot cube), or Medium (a 5-foot cube) if metal or stone. No creatures or magic items; fine work such as arms needs the tool proficiency.</source>
        <translation>Zmienia widoczny surowiec w wyrób, najwyżej duży (sześcian 10 stóp), z metalu lub kamienia średni (sześcian 5 stóp). Nie tworzy istot ani magicznych przedmiotów; misterna praca, jak broń, wymaga biegłości w narzędziach.</translation>
    </message>
    <message>
        <source>Tusk</source>
        <translation>Kieł</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Kły</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Dwie głowy</translation>
    </message>
    <message>
        <source>Two hits on one Medium or smaller target grapple it (escape DC 14), and Engulf follows.</source>
        <translation>Dwa trafienia w jeden cel najwyżej średni chwytają go (ucieczka ST 14), po czym następuje Pochłonięcie.</translation>
    </message>
    <message>
        <source>Two-Headed</source>
        <translation>Dwugłowość</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+1.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d10+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+2.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d10+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+3.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d10+3.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d10+4.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d10+4.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+1.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d8+1.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8+2.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d8+2.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 1d8.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 1d8.</translation>
    </message>
    <message>
        <source>Two-handed in melee, the weapon&apos;s own damage is 2d8+4.</source>
        <translation>Oburącz w zwarciu obrażenia samej broni to 2d8+4.</translation>
    </message>
    <message>
        <source>Two-handed it deals 1d8. With Shillelagh it is +4 to hit and deals 1d8+2.</source>
        <translation>Oburącz zadaje 1d8. Z czarem Shillelagh ma +4 do trafienia i zadaje 1d8+2.</translation>
    </message>
    <message>
        <source>Tyrannosaurus Rex</source>
        <translation>Tyranozaur</translation>
    </message>
    <message>
        <source>Umbral Dagger</source>
        <translation>Sztylet cienia</translation>
    </message>
    <message>
        <source>Unarmed Strike</source>
        <translation>Atak bez broni</translation>
    </message>
    <message>
        <source>Unattended flammable objects catch fire.</source>
        <translation>Łatwopalne przedmioty, których nikt nie niesie, zapalają się.</translation>
    </message>
    <message>
        <source>Unconscious</source>
        <translation>Nieprzytomny</translation>
    </message>
    <message>
        <source>Undead Fortitude</source>
        <translation>Wytrwałość nieumarłych</translation>
    </message>
    <message>
        <source>Undead Restoration</source>
        <translation>Odrodzenie nieumarłego</translation>
    </message>
    <message>
        <source>Undercommon</source>
        <translation>podwspólny</translation>
    </message>
    <message>
        <source>Underwater Camouflage</source>
        <translation>Podwodny kamuflaż</translation>
    </message>
    <message>
        <source>Underwater its Stealth has advantage.</source>
        <translation>Pod wodą ma ułatwienie w Skradaniu się.</translation>
    </message>
    <message>
        <source>Underwater only. Others find the area heavily obscured, and save on ending a turn in it. It clears after its next turn or in a strong current.</source>
        <translation>Tylko pod wodą. Dla innych obszar jest mocno przesłonięty i rzucają, kończąc w nim turę. Znika po jego następnej turze lub w silnym prądzie.</translation>
    </message>
    <message>
        <source>Underwater only. The ink heavily obscures for 1 minute unless a strong current clears it. It may then Dash with a bonus action.</source>
        <translation>Tylko pod wodą. Atrament mocno przesłania przez 1 minutę, chyba że rozproszy go silny prąd. Potem może wykonać Sprint akcją dodatkową.</translation>
    </message>
    <message>
        <source>Underwater, it swims half its speed. This movement provokes no opportunity attacks.</source>
        <translation>Pod wodą przepływa połowę swojej szybkości. Ten ruch nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>Underwater, it swims its full speed. This movement provokes no opportunity attacks.</source>
        <translation>Pod wodą przepływa całą swoją szybkość. Ten ruch nie prowokuje ataków okazyjnych.</translation>
    </message>
    <message>
        <source>Undoes one lock, bar or jam on a visible object, or suspends Arcane Lock for 10 minutes. Heard 300 ft. away.</source>
        <translation>Zwalnia jeden zamek, rygiel lub zacięcie widocznego obiektu albo na 10 minut tłumi czar Magiczny zamek. Słychać na 300 stóp.</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Jednorożec</translation>
    </message>
    <message>
        <source>Unicorn&apos;s Blessing</source>
        <translation>Błogosławieństwo jednorożca</translation>
    </message>
    <message>
        <source>Unless exempted, undead, fiends, fey, elementals and celestials cannot enter, nor charm, frighten or possess anyone inside. Add one effect, for chosen creatures (a Charisma save ignores it): no fear, fear, darkness, daylight, silence, shared speech, no teleports or planar travel, no undead from the buried, or resistance or vulnerability to one nonphysical damage type. It cannot overlap another. Uses up components worth 1000 gp.</source>
        <translation>O ile nie są wyłączeni, niebianie, żywiołaki, fey, czarty i nieumarli nie mogą wejść ani nikogo w środku zauroczyć, przerazić czy opętać. Do tego jeden efekt dla wybranych istot (rzut na Charyzmę go znosi): brak strachu, strach, ciemność, światło dnia, cisza, wspólna mowa, zakaz teleportacji i podróży planarnych, pochowani nie wstają jako nieumarli albo odporność lub podatność na jeden niefizyczny typ obrażeń. Nie może nachodzić na inne. Zużywa komponenty warte 1000 sz.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. Failing by 5 or more petrifies at once. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Jeśli nie jest obezwładniony, może wymusić rzut na każdym, kto zaczyna turę w zasięgu, gdy widzą się nawzajem. Niezaskoczony cel może odwrócić wzrok i nie widzi go do swojej następnej tury; jeśli spojrzy, rzuca od razu. Własne odbicie do 30 stóp w jasnym świetle działa i na niego. Porażka o 5 lub więcej petryfikuje od razu. Skrępowany cel powtarza rzut na końcu swojej następnej tury: sukces go uwalnia, porażka zmienia w kamień do czasu czaru Większe przywrócenie lub podobnej magii.</translation>
    </message>
    <message>
        <source>Unless it is Incapacitated, it may force the save on anyone starting a turn in range while they see each other. An unsurprised creature may look away instead and cannot see it until its own next turn; looking back means saving at once. Its own reflection within 30 ft. in bright light affects it too. The Restrained target saves again as its next turn ends: success frees it, failure makes it Petrified until Greater Restoration or like magic.</source>
        <translation>Jeśli nie jest obezwładniony, może wymusić rzut na każdym, kto zaczyna turę w zasięgu, gdy widzą się nawzajem. Niezaskoczony cel może odwrócić wzrok i nie widzi go do swojej następnej tury; jeśli spojrzy, rzuca od razu. Własne odbicie do 30 stóp w jasnym świetle działa i na niego. Skrępowany cel powtarza rzut na końcu swojej następnej tury: sukces go uwalnia, porażka zmienia w kamień do czasu czaru Większe przywrócenie lub podobnej magii.</translation>
    </message>
    <message>
        <source>Unnerving Gaze</source>
        <translation>Niepokojące spojrzenie</translation>
    </message>
    <message>
        <source>Unnerving Mask</source>
        <translation>Niepokojąca maska</translation>
    </message>
    <message>
        <source>Unseen Servant</source>
        <translation>Niewidoczny sługa</translation>
    </message>
    <message>
        <source>Unsettling Visage</source>
        <translation>Niepokojące oblicze</translation>
    </message>
    <message>
        <source>Until it is seen to move or act, spotting it takes a DC 15 Perception check.</source>
        <translation>Póki nie widziano go w ruchu ani w działaniu, dostrzeżenie wymaga testu Percepcji o ST 15.</translation>
    </message>
    <message>
        <source>Until it moves or attacks, noticing it needs DC 15 Perception. Whoever walks into it unawares is Surprised.</source>
        <translation>Póki się nie ruszy ani nie zaatakuje, dostrzeżenie go wymaga Percepcji ST 15. Kto wejdzie w niego nieświadomie, jest zaskoczony.</translation>
    </message>
    <message>
        <source>Until the caster&apos;s next turn ends, a portal 10 ft. across leads to a permanent circle on this plane whose sigils it knows. Daily casting in one spot for a year makes it permanent. Consumes 50 gp of components.</source>
        <translation>Do końca następnej tury czarującego portal o średnicy 10 stóp wiedzie do stałego kręgu na tym planie, którego znaki zna. Rzucany codziennie przez rok w jednym miejscu staje się trwały. Zużywa komponenty za 50 sz.</translation>
    </message>
    <message>
        <source>Until the disease is cured, only magic heals the target, and it loses 1d6 maximum hit points per 24 hours, dying at 0.</source>
        <translation>Do wyleczenia choroby cel leczy tylko magia, a co 24 godziny traci on 1d6 maksimum punktów życia; przy 0 umiera.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures can also breathe water.</source>
        <translation>Do 10 chętnych istot może oddychać także pod wodą.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. A submerged one rises 60 ft. a round.</source>
        <translation>Do 10 chętnych istot chodzi po cieczach; żar lawy nadal rani. Zanurzona wznosi się 60 stóp na rundę.</translation>
    </message>
    <message>
        <source>Up to 10 willing creatures walk on liquids; lava&apos;s heat still hurts. Diving or surfacing is a bonus action; a fall goes through.</source>
        <translation>Do 10 chętnych istot chodzi po cieczach; żar lawy nadal rani. Zanurzenie lub wynurzenie to akcja dodatkowa; upadek przebija taflę.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must seem feasible, fit 25 words and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Do 12 widocznych istot, które słyszą i rozumieją. Sugestia musi być wykonalna, mieć do 25 słów i nie szkodzić jawnie. Cel ją spełnia, aż skończy lub zrani go strona czarującego. Komórka 7: 10 dni; 8: 30 dni; 9: 366 dni.</translation>
    </message>
    <message>
        <source>Up to 12 visible creatures that hear and understand. The course of action must sound reasonable, fit two sentences and not be plainly harmful. A target follows it until done, or until damaged by the caster&apos;s side. Creatures immune to charm are unaffected. A level 7 slot makes it 10 days, level 8 makes it 30, level 9 makes it 366.</source>
        <translation>Do 12 widocznych istot, które słyszą i rozumieją. Sugestia musi brzmieć rozsądnie, mieć do dwóch zdań i nie szkodzić jawnie. Cel ją spełnia, aż skończy lub zrani go strona czarującego. Nie działa na niepodatnych na zauroczenie. Komórka 7: 10 dni; 8: 30 dni; 9: 366 dni.</translation>
    </message>
    <message>
        <source>Up to 2 trees it sees become allies with its statistics, but mute, with Int and Cha 1 and only Slam. Each lasts 1 day, or until slain, over 120 ft. away, dismissed with a bonus action, or its animator dies.</source>
        <translation>Do 2 widzianych drzew staje się sojusznikami z jego statystykami, lecz niemymi, z Inteligencją i Charyzmą 1 i samym Uderzeniem. Każde trwa 1 dzień albo aż zginie, oddali się ponad 120 stóp, zostanie odprawione akcją dodatkową lub zginie ożywiający.</translation>
    </message>
    <message>
        <source>Up to 3 creatures in sight. Each higher slot level adds 1 target.</source>
        <translation>Do 3 widocznych istot. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Current hit points rise along with the maximum.</source>
        <translation>Do 3 istot. Wraz z maksimum rosną aktualne punkty życia.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target.</source>
        <translation>Do 3 istot. Każdy wyższy poziom komórki dodaje 1 cel.</translation>
    </message>
    <message>
        <source>Up to 3 creatures. Each higher slot level adds 1 target. Needs a component worth 5 gp.</source>
        <translation>Do 3 istot. Każdy wyższy poziom komórki dodaje 1 cel. Wymaga komponentu wartego 5 sz.</translation>
    </message>
    <message>
        <source>Up to 4 floating lights, or one glowing Medium figure; each is dim for 10 feet. A bonus action moves them 60 feet. Each must stay in range and within 20 feet of another.</source>
        <translation>Do 4 latających świateł albo jedna świecąca średnia postać; każde świeci słabo na 10 stóp. Akcja dodatkowa przesuwa je o 60 stóp. Każde musi być w zasięgu i do 20 stóp od innego.</translation>
    </message>
    <message>
        <source>Up to 5 creatures in range throughout; they also gain a short rest. Each benefits once per long rest.</source>
        <translation>Do 5 istot cały czas w zasięgu; zyskują też krótki odpoczynek. Każda raz na długi odpoczynek.</translation>
    </message>
    <message>
        <source>Up to 50 ft. long, 15 high, 1 thick, on any path. The save is made as the wall appears. Stops gases, gaseous creatures, fliers up to Small and ordinary missiles, but not boulders.</source>
        <translation>Do 50 stóp długości, 15 wysokości, 1 grubości, o dowolnym przebiegu. Rzut obronny następuje przy powstaniu ściany. Zatrzymuje gazy, istoty gazowe, najwyżej małe istoty latające i zwykłe pociski, lecz nie głazy.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures.</source>
        <translation>Do 6 wybranych istot.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures. Undead and constructs gain nothing.</source>
        <translation>Do 6 wybranych istot. Nie działa na nieumarłych i konstrukty.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack a turn. On 11+ on 1d20, a one-action spell also needs its next turn&apos;s action, or is lost.</source>
        <translation>Do 6 wybranych istot: połowa szybkości, -2 do rzutów na Zręczność, brak reakcji, akcja albo akcja dodatkowa, jeden atak na turę. Przy 11+ na 1d20 czar za akcję wymaga też akcji w następnej turze albo przepada.</translation>
    </message>
    <message>
        <source>Up to 6 chosen creatures: half speed, -2 on Dexterity saves, no reactions, an action or a bonus action but not both, one attack per Attack action. Somatic spells fail 25% of the time.</source>
        <translation>Do 6 wybranych istot: połowa szybkości, -2 do rzutów na Zręczność, brak reakcji, akcja albo akcja dodatkowa, jeden atak na akcję Ataku. Czary somatyczne zawodzą w 25%.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures.</source>
        <translation>Do 6 widocznych istot.</translation>
    </message>
    <message>
        <source>Up to 6 visible creatures. Undead and constructs gain nothing.</source>
        <translation>Do 6 widocznych istot. Nie działa na nieumarłych i konstrukty.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures of Intelligence 3 or more talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Do 8 chętnych istot o Inteligencji co najmniej 3 rozmawia myślami w obrębie planu, bez wspólnej mowy.</translation>
    </message>
    <message>
        <source>Up to 8 willing creatures that know some language talk mind to mind anywhere on one plane, with no shared tongue needed.</source>
        <translation>Do 8 chętnych istot znających jakiś język rozmawia myślami w obrębie planu, bez wspólnej mowy.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends.</source>
        <translation>Użyj na końcu każdej jego tury.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. Flammable objects catch fire too. Burning lasts until put out; dropping Prone as an action does that.</source>
        <translation>Użyj na końcu każdej jego tury. Zapalają się też łatwopalne przedmioty. Płonięcie trwa do ugaszenia; wystarczy w ramach akcji paść na ziemię.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected.</source>
        <translation>Użyj na końcu każdej jego tury. Wybiera, na kogo to działa.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It chooses who is affected. This stops while it is Incapacitated.</source>
        <translation>Użyj na końcu każdej jego tury. Wybiera, na kogo to działa. Nie działa, gdy jest obezwładnione.</translation>
    </message>
    <message>
        <source>Use this as each of its turns ends. It works only underwater. The cursed breathe air and water, heal only underwater, and on land take 1d12 acid damage per 10 minutes unless kept wet.</source>
        <translation>Użyj na końcu każdej jego tury. Działa tylko pod wodą. Przeklęci oddychają powietrzem i w wodzie, leczą się tylko pod wodą, a na lądzie bez zwilżania otrzymują co 10 minut 1d12 obrażeń od kwasu.</translation>
    </message>
    <message>
        <source>Use this on the amulet&apos;s wearer when an attack hits them; it counts against that attack.</source>
        <translation>Użyj na noszącym amulet, gdy trafi go atak; działa już przeciw temu atakowi.</translation>
    </message>
    <message>
        <source>Use this right after it damages someone already Bloodied. It first moves up to half its speed.</source>
        <translation>Użyj zaraz po zranieniu kogoś już ciężko rannego. Najpierw przemieszcza się o najwyżej połowę szybkości.</translation>
    </message>
    <message>
        <source>Use this underwater when someone ends a turn within 5 feet. Ink heavily obscures a 5-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Użyj pod wodą, gdy ktoś kończy turę w zasięgu 5 stóp. Atrament na 1 minutę całkowicie przesłania sześcian o boku 5 stóp wokół niego, chyba że rozproszy go prąd. Potem odpływa na odległość do swojej szybkości.</translation>
    </message>
    <message>
        <source>Use this when a creature in range starts a turn and they see each other. The fear ends with that turn. Whoever saves is immune to this for 24 hours.</source>
        <translation>Użyj, gdy stworzenie w zasięgu zaczyna turę i widzą się nawzajem. Strach mija z końcem tej tury. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Use this when an attack hits it.</source>
        <translation>Użyj, gdy trafi je atak.</translation>
    </message>
    <message>
        <source>Use this when it is damaged underwater. Ink heavily obscures a 10-foot cube around it for 1 minute, unless a current clears it. It then swims up to its speed.</source>
        <translation>Użyj, gdy otrzyma obrażenia pod wodą. Atrament na 1 minutę całkowicie przesłania sześcian o boku 10 stóp wokół niego, chyba że rozproszy go prąd. Potem odpływa na odległość do swojej szybkości.</translation>
    </message>
    <message>
        <source>Used as the target&apos;s turn starts; the fear ends with that turn. One target; each must see the other.</source>
        <translation>Używane na początku tury celu; strach mija z końcem tej tury. Jeden cel; muszą widzieć się nawzajem.</translation>
    </message>
    <message>
        <source>V</source>
        <translation>W</translation>
    </message>
    <message>
        <source>V, M</source>
        <translation>W, M</translation>
    </message>
    <message>
        <source>V, S</source>
        <translation>W, S</translation>
    </message>
    <message>
        <source>V, S, M</source>
        <translation>W, S, M</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Wampir</translation>
    </message>
    <message>
        <source>Vampire Familiar</source>
        <translation>Sługa wampira</translation>
    </message>
    <message>
        <source>Vampire Spawn</source>
        <translation>Pomiot wampira</translation>
    </message>
    <message>
        <source>Vampire Weakness</source>
        <translation>Słabość wampira</translation>
    </message>
    <message>
        <source>Vampire Weaknesses</source>
        <translation>Słabości wampira</translation>
    </message>
    <message>
        <source>Vampiric Connection</source>
        <translation>Wampirza więź</translation>
    </message>
    <message>
        <source>Vampiric Touch</source>
        <translation>Wampiryczny dotyk</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Zniknięcie</translation>
    </message>
    <message>
        <source>Variable Illumination</source>
        <translation>Zmienny blask</translation>
    </message>
    <message>
        <source>Venomous Snake</source>
        <translation>Jadowita żmija</translation>
    </message>
    <message>
        <source>Verdant Wisp</source>
        <translation>Zielony ognik</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Weteran</translation>
    </message>
    <message>
        <source>Vicious Mockery</source>
        <translation>Zjadliwe szyderstwo</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d10 less damage. This does not stack.</source>
        <translation>Ofiary mają utrudnienie w rzutach d20 opartych na Sile i zadają o 1d10 mniej obrażeń. Efekt się nie kumuluje.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d4 less damage. This does not stack.</source>
        <translation>Ofiary mają utrudnienie w rzutach d20 opartych na Sile i zadają o 1d4 mniej obrażeń. Efekt się nie kumuluje.</translation>
    </message>
    <message>
        <source>Victims roll every Strength-based d20 with disadvantage and deal 1d6 less damage. This does not stack.</source>
        <translation>Ofiary mają utrudnienie w rzutach d20 opartych na Sile i zadają o 1d6 mniej obrażeń. Efekt się nie kumuluje.</translation>
    </message>
    <message>
        <source>Vile Appearance</source>
        <translation>Odrażający wygląd</translation>
    </message>
    <message>
        <source>Vile Slime</source>
        <translation>Ohydny śluz</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Smagnięcie pnączem</translation>
    </message>
    <message>
        <source>Vine Staff</source>
        <translation>Kostur z pnączy</translation>
    </message>
    <message>
        <source>Violet Fungus</source>
        <translation>Fioletowy grzyb</translation>
    </message>
    <message>
        <source>Vitriolic Sphere</source>
        <translation>Żrąca kula</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Vrock</source>
        <translation>Vrock</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>Sęp</translation>
    </message>
    <message>
        <source>Wakeful</source>
        <translation>Czuwanie</translation>
    </message>
    <message>
        <source>Wall of Fire</source>
        <translation>Ściana ognia</translation>
    </message>
    <message>
        <source>Wall of Force</source>
        <translation>Ściana mocy</translation>
    </message>
    <message>
        <source>Wall of Ice</source>
        <translation>Ściana lodu</translation>
    </message>
    <message>
        <source>Wall of Stone</source>
        <translation>Ściana kamienia</translation>
    </message>
    <message>
        <source>Wall of Thorns</source>
        <translation>Ściana cierni</translation>
    </message>
    <message>
        <source>Walls and corners do not block it.</source>
        <translation>Ściany ani narożniki tego nie blokują.</translation>
    </message>
    <message>
        <source>War Cry</source>
        <translation>Okrzyk bojowy</translation>
    </message>
    <message>
        <source>War Pick</source>
        <translation>Nadziak</translation>
    </message>
    <message>
        <source>Warding Bond</source>
        <translation>Ochronna więź</translation>
    </message>
    <message>
        <source>Wards 2500 square feet, 20 high; chosen people or a password are exempt. Corridors: thick fog, and a 50% wrong turn at forks. Doors: Arcane Lock, 10 hidden as wall. Stairs: Web, regrowing in 10 minutes. Add one: Dancing Lights in 4 corridors, 2 Magic Mouths, 2 Stinking Clouds, a Gust of Wind or a Suggestion on a 5-foot square. Each effect is dispelled separately. A year of daily casting makes it permanent. Needs a component worth 10 gp.</source>
        <translation>Strzeże 2500 stóp kwadratowych do wysokości 20; wybrane osoby lub hasło dają wyjątek. Korytarze: gęsta mgła i 50% szans na pomyłkę na rozwidleniu. Drzwi: Magiczny zamek, 10 ukrytych jako ściana. Schody: Pajęczyna, odrasta w 10 minut. Do tego jedno: Tańczące światła w 4 korytarzach, 2× Magiczne usta, 2× Śmierdząca chmura, Poryw wiatru lub Sugestia na polu 5 stóp. Każdy efekt rozprasza się osobno. Rok codziennego rzucania utrwala czar. Wymaga komponentu wartego 10 sz.</translation>
    </message>
    <message>
        <source>Wards a door, a window or up to a 20-foot cube. Any creature not exempted that touches or enters it sets off a bell (10 seconds, heard to 60 feet) or a mental signal that wakes the caster within 1 mile; choose when casting.</source>
        <translation>Strzeże drzwi, okna lub sześcianu do 20 stóp. Dotknięcie lub wejście niewyłączonej istoty uruchamia dzwonek (10 sekund, słyszalny na 60 stóp) albo sygnał w myślach, który budzi czarującego w promieniu 1 mili; wybór przy rzucaniu.</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Młot bojowy</translation>
    </message>
    <message>
        <source>Warhorse</source>
        <translation>Koń bojowy</translation>
    </message>
    <message>
        <source>Warhorse Skeleton</source>
        <translation>Szkielet konia bojowego</translation>
    </message>
    <message>
        <source>Warm: the caster resists cold, and a melee attacker who hits from within 5 feet takes 2d8 fire. Chill: it resists fire, and the attacker takes 2d8 cold. Gives bright light for 10 feet and dim light as far again.</source>
        <translation>Ciepła: czarujący ma odporność na zimno, a kto trafi go wręcz z 5 stóp, otrzymuje 2d8 obrażeń od ognia. Chłodna: ma odporność na ogień, a atakujący otrzymuje 2d8 od zimna. Daje jasne światło na 10 stóp i słabe na drugie tyle.</translation>
    </message>
    <message>
        <source>Warrior Infantry</source>
        <translation>Piechur</translation>
    </message>
    <message>
        <source>Warrior Veteran</source>
        <translation>Wojownik weteran</translation>
    </message>
    <message>
        <source>Water Breathing</source>
        <translation>Oddychanie pod wodą</translation>
    </message>
    <message>
        <source>Water Elemental</source>
        <translation>Żywiołak wody</translation>
    </message>
    <message>
        <source>Water Form</source>
        <translation>Postać wody</translation>
    </message>
    <message>
        <source>Water Susceptibility</source>
        <translation>Podatność na wodę</translation>
    </message>
    <message>
        <source>Water Walk</source>
        <translation>Chodzenie po wodzie</translation>
    </message>
    <message>
        <source>Water deals it 1 cold per 5 ft. waded or per gallon splashed.</source>
        <translation>Woda zadaje mu 1 obrażenie od zimna za każde 5 stóp brodzenia lub wylany galon.</translation>
    </message>
    <message>
        <source>Water gives no resistance against this fire.</source>
        <translation>Woda nie daje odporności na ten ogień.</translation>
    </message>
    <message>
        <source>Water gives no resistance to it.</source>
        <translation>Woda nie daje na to odporności.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, restraining swimmers on the surface. Breaking free takes an action and a Strength (Athletics) check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Trafiona woda zamarza na 1 minutę na głębokość 6 cali w kwadracie 30 stóp, krępując pływaków na powierzchni. Uwolnienie wymaga akcji i testu Siły (Atletyka) przeciw ST czaru. Kulę można zachować i potem rzucić na 40 stóp lub wystrzelić z procy; po 1 minucie wybucha sama.</translation>
    </message>
    <message>
        <source>Water it hits freezes 6 inches deep over 30 feet square for 1 minute, trapping swimmers on the surface. Breaking free takes an action and a Strength check against the spell&apos;s DC. The globe may be kept, then thrown 40 feet or slung; it bursts by itself after 1 minute.</source>
        <translation>Trafiona woda zamarza na 1 minutę na głębokość 6 cali w kwadracie 30 stóp, więżąc pływaków na powierzchni. Uwolnienie wymaga akcji i testu Siły przeciw ST czaru. Kulę można zachować i potem rzucić na 40 stóp lub wystrzelić z procy; po 1 minucie wybucha sama.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Słaby</translation>
    </message>
    <message>
        <source>Weakening Breath</source>
        <translation>Osłabiające zionięcie</translation>
    </message>
    <message>
        <source>Weasel</source>
        <translation>Łasica</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Pajęczyna</translation>
    </message>
    <message>
        <source>Web Sense</source>
        <translation>Wyczucie sieci</translation>
    </message>
    <message>
        <source>Web Strand</source>
        <translation>Nić pajęcza</translation>
    </message>
    <message>
        <source>Web Walker</source>
        <translation>Chodzenie po sieci</translation>
    </message>
    <message>
        <source>Webs do not hinder it.</source>
        <translation>Sieci go nie krępują.</translation>
    </message>
    <message>
        <source>Webs never slow it, and it senses where others touch its web.</source>
        <translation>Sieci go nie spowalniają i wyczuwa, gdzie inni dotykają tej samej sieci.</translation>
    </message>
    <message>
        <source>Weight of Years</source>
        <translation>Brzemię lat</translation>
    </message>
    <message>
        <source>Weird</source>
        <translation>Koszmarne widziadła</translation>
    </message>
    <message>
        <source>Werebear</source>
        <translation>Niedźwiedziołak</translation>
    </message>
    <message>
        <source>Wereboar</source>
        <translation>Dzikołak</translation>
    </message>
    <message>
        <source>Wererat</source>
        <translation>Szczurołak</translation>
    </message>
    <message>
        <source>Weretiger</source>
        <translation>Tygrysołak</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <translation>Wilkołak</translation>
    </message>
    <message>
        <source>Whelm</source>
        <translation>Zalanie</translation>
    </message>
    <message>
        <source>When a creature or bright light comes within 30 feet, it screams for 1 minute, heard 300 feet away.</source>
        <translation>Gdy stworzenie lub jasne światło zbliży się na 30 stóp, wrzeszczy przez 1 minutę, słyszalne z 300 stóp.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +2 AC against that attack.</source>
        <translation>Trafione wręcz, gdy trzyma broń, ma +2 do KP przeciw temu atakowi.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack.</source>
        <translation>Trafione wręcz, gdy trzyma broń, ma +3 do KP przeciw temu atakowi.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +3 AC against that attack. If that attack then misses, it strikes back with its rapier, if in reach.</source>
        <translation>Trafione wręcz, gdy trzyma broń, ma +3 do KP przeciw temu atakowi. Jeśli atak wtedy chybi, odpowiada rapierem, o ile sięga.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +4 AC against that attack.</source>
        <translation>Trafione wręcz, gdy trzyma broń, ma +4 do KP przeciw temu atakowi.</translation>
    </message>
    <message>
        <source>When hit in melee with a weapon in hand, it gets +5 AC against that attack.</source>
        <translation>Trafione wręcz, gdy trzyma broń, ma +5 do KP przeciw temu atakowi.</translation>
    </message>
    <message>
        <source>When hit, it gets +2 AC against that attack. It teleports to a free spot in sight within 60 feet. It blinds whom it picks and sees within 5 feet of there.</source>
        <translation>Trafione ma +2 do KP przeciw temu atakowi. Teleportuje się na widoczne wolne miejsce w zasięgu 60 stóp. Oślepia wybranych, których widzi w promieniu 5 stóp od tego miejsca.</translation>
    </message>
    <message>
        <source>When someone it sees stops moving within 120 feet, it uses Teleport to land within 10 feet of them.</source>
        <translation>Gdy ktoś, kogo widzi, kończy ruch w zasięgu 120 stóp, teleportuje się na odległość do 10 stóp od niego.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4 piercing damage.</source>
        <translation>Gdy jest ciężko ranne, zadaje tylko 1d4 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 1d4+1 poison damage.</source>
        <translation>Gdy jest ciężko ranne, zadaje tylko 1d4+1 obrażeń od trucizny.</translation>
    </message>
    <message>
        <source>While Bloodied, it deals only 2d8+2 necrotic damage.</source>
        <translation>Gdy jest ciężko ranne, zadaje tylko 2d8+2 obrażeń nekrotycznych.</translation>
    </message>
    <message>
        <source>While ethereal it touches a sleeping humanoid not warded by Magic Circle or by protection against evil. After 1 hour the rest is wasted and the victim loses 1d10 maximum hit points until Greater Restoration or like magic. At 0 the victim dies, and an evil soul goes into its soul bag.</source>
        <translation>Z Planu Eterycznego dotyka śpiącego humanoida, którego nie chroni Magiczny krąg ani ochrona przed złem. Po 1 godzinie odpoczynek przepada, a ofiara traci 1d10 maksimum punktów życia do czasu czaru Większe przywrócenie lub podobnej magii. Przy 0 umiera, a zła dusza trafia do jego worka dusz.</translation>
    </message>
    <message>
        <source>While inside, chosen creatures save with advantage and are attacked with disadvantage. A fiend or undead hitting one in melee makes a Constitution save or is blinded through its next turn. Needs a component worth 1000 gp.</source>
        <translation>Wewnątrz wybrane istoty mają ułatwienie w rzutach obronnych, a ataki na nie utrudnienie. Czart lub nieumarły, który trafi którąś wręcz, bez udanego rzutu na Kondycję ślepnie do końca swojej następnej tury. Wymaga komponentu wartego 1000 sz.</translation>
    </message>
    <message>
        <source>While inside, the caster and allies resist necrotic damage and their maximum hit points cannot drop. An ally starting a turn there at 0 hit points regains 1.</source>
        <translation>Wewnątrz czarujący i sojusznicy mają odporność na obrażenia nekrotyczne, a ich maksimum PW nie może spaść. Sojusznik zaczynający tam turę z 0 PW odzyskuje 1.</translation>
    </message>
    <message>
        <source>While it concentrates, it reads one creature&apos;s surface thoughts and has advantage on Insight, Deception, Intimidation and Persuasion against it. Blocked by lead, 2 inches of metal, 2 ft. of stone or 3 ft. of wood or earth.</source>
        <translation>Póki się koncentruje, czyta powierzchowne myśli jednego stworzenia i ma wobec niego ułatwienie w Intuicji, Oszustwie, Zastraszaniu i Perswazji. Blokuje to ołów, 2 cale metalu, 2 stopy kamienia lub 3 stopy drewna albo ziemi.</translation>
    </message>
    <message>
        <source>While it glows, the next attack on the target has advantage; that attack uses up the glow.</source>
        <translation>Dopóki cel lśni, następny atak na niego ma ułatwienie; ten atak gasi blask.</translation>
    </message>
    <message>
        <source>While it holds someone, this attack can target nobody else.</source>
        <translation>Póki kogoś trzyma, nie może tym atakiem celować w nikogo innego.</translation>
    </message>
    <message>
        <source>While it is Bloodied, the piercing damage is only 1d4+4.</source>
        <translation>Gdy jest ciężko ranne, obrażenia kłute wynoszą tylko 1d4+4.</translation>
    </message>
    <message>
        <source>While its heart survives, it revives fully healed in its lair after 24 hours. The heart is Tiny, with AC 17 and 10 hit points; only fire harms it.</source>
        <translation>Póki jego serce jest całe, odradza się w leżu po 24 godzinach w pełni sił. Serce jest malutkie, ma KP 17 i 10 punktów życia; szkodzi mu tylko ogień.</translation>
    </message>
    <message>
        <source>While poisoned it has disadvantage on one chosen ability&apos;s saves. It saves again as its turns end: 3 successes end the spell, 3 failures fix it for 7 days. Anything that would cure the poisoning works only on a Constitution save.</source>
        <translation>Zatruty cel ma utrudnienie w rzutach obronnych jednej wybranej cechy. Rzuca znów na koniec swoich tur: 3 sukcesy kończą czar, 3 porażki utrwalają go na 7 dni. Wszystko, co leczy zatrucie, działa tylko po udanym rzucie na Kondycję.</translation>
    </message>
    <message>
        <source>While the sun is down it calls 2d4 bat or rat swarms, or outdoors 3d6 wolves. They come in 1d4 rounds and obey for 1 hour, until it dies or dismisses them with a bonus action.</source>
        <translation>Po zachodzie słońca wzywa 2d4 chmar nietoperzy lub szczurów albo na zewnątrz 3d6 wilków. Przybywają po 1d4 rundach i słuchają przez 1 godzinę, aż zginie lub odprawi je akcją dodatkową.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Bicz</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <translation>Trąba powietrzna</translation>
    </message>
    <message>
        <source>Whirlwind of Sand</source>
        <translation>Wir piasku</translation>
    </message>
    <message>
        <source>White Dragon Wyrmling</source>
        <translation>Pisklę białego smoka</translation>
    </message>
    <message>
        <source>Whoever aims an attack or damaging spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks, casts or deals damage.</source>
        <translation>Kto kieruje w cel atak lub raniący czar, najpierw rzuca na Mądrość; przy porażce zmienia cel albo go traci. Nie chroni przed efektami obszarowymi. Kończy się, gdy cel zaatakuje, rzuci czar lub zada obrażenia.</translation>
    </message>
    <message>
        <source>Whoever aims an attack or harmful spell at the target makes a Wisdom save first; on a failure it must aim elsewhere or lose it. Areas ignore the ward. Ends once the target attacks or casts a spell affecting an enemy.</source>
        <translation>Kto kieruje w cel atak lub szkodliwy czar, najpierw rzuca na Mądrość; przy porażce zmienia cel albo go traci. Nie chroni przed efektami obszarowymi. Kończy się, gdy cel zaatakuje lub wpłynie czarem na wroga.</translation>
    </message>
    <message>
        <source>Whoever enters its space saves against Engulf with disadvantage. It holds one Large or four smaller creatures, under total cover. An action and a DC 12 Athletics check from within 5 feet free the victim. The helper takes 3d6 acid damage.</source>
        <translation>Kto wejdzie na jego pole, rzuca przeciw Pochłonięciu z utrudnieniem. Mieści jedno duże lub cztery mniejsze stworzenia, za całkowitą osłoną. Ofiarę uwalnia akcja i test Atletyki o ST 12 z odległości do 5 stóp. Pomagający otrzymuje 3d6 obrażeń od kwasu.</translation>
    </message>
    <message>
        <source>Whoever saves is immune to this for 24 hours.</source>
        <translation>Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves.</source>
        <translation>Rzuca ten, kto zaczyna turę w obszarze.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. A failure rolls 1d8 for that turn: 1-4 do nothing; 5-6 only move, fully and at random; 7-8 make a melee attack on someone random in reach. This stops while it is Incapacitated.</source>
        <translation>Rzuca ten, kto zaczyna turę w obszarze. Przy porażce o turze decyduje 1d8: 1-4 nic; 5-6 tylko pełny ruch w losową stronę; 7-8 atak wręcz na kogoś losowego w zasięgu. Nie działa, gdy jest obezwładnione.</translation>
    </message>
    <message>
        <source>Whoever starts a turn in the area saves. Whoever saves is immune to this for 24 hours.</source>
        <translation>Rzuca ten, kto zaczyna turę w obszarze. Udany rzut obronny daje na to niewrażliwość na 24 godziny.</translation>
    </message>
    <message>
        <source>Whoever starts a turn inside saves; on a failure it is Poisoned for that turn, with no action or bonus action. Heavily obscured. Strong wind clears it.</source>
        <translation>Rzuca ten, kto zaczyna turę w środku; przy porażce jest w tej turze Zatruty, bez akcji i akcji dodatkowej. Obszar silnie przesłonięty. Silny wiatr ją rozwiewa.</translation>
    </message>
    <message>
        <source>Whoever starts a turn wholly inside saves; on a failure it loses that turn&apos;s action. Creatures that need no air or are immune to poison pass. Heavily obscured. Wind of 10 mph clears it in 4 rounds, of 20 mph in 1.</source>
        <translation>Rzuca ten, kto zaczyna turę cały w środku; przy porażce traci akcję w tej turze. Nieoddychający i niepodatni na truciznę zdają. Obszar silnie przesłonięty. Wiatr 10 mil/h rozwiewa ją w 4 rundy, 20 mil/h w 1.</translation>
    </message>
    <message>
        <source>Wight</source>
        <translation>Upiór</translation>
    </message>
    <message>
        <source>Will not move toward what it fears. With that in sight, its attacks and ability checks have disadvantage.</source>
        <translation>Nie zbliży się do tego, czego się boi. Gdy ma to w polu widzenia, ma utrudnienie w atakach i testach cech.</translation>
    </message>
    <message>
        <source>Will-o&apos;-Wisp</source>
        <translation>Błędny ognik</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or cast. They keep their type, speech and hit points, gain the first form&apos;s hit points as temporary ones while it lasts, and can revert as a bonus action.</source>
        <translation>Widoczne chętne istoty stają się najwyżej dużymi bestiami do SW 4; akcja zmienia je ponownie. Zachowują charakter i cechy umysłowe, nie mogą używać ekwipunku ani czarować. Zachowują typ, mowę i PW, na czas czaru mają PW pierwszej postaci jako tymczasowe i mogą wrócić akcją dodatkową.</translation>
    </message>
    <message>
        <source>Willing creatures in sight become beasts up to Large and CR 4; an action reshapes them. They keep alignment and mental scores, and cannot use gear or speak or cast. They use the form&apos;s hit points and revert at 0, with excess damage carried over.</source>
        <translation>Widoczne chętne istoty stają się najwyżej dużymi bestiami do SW 4; akcja zmienia je ponownie. Zachowują charakter i cechy umysłowe, nie mogą używać ekwipunku ani mówić czy czarować. Mają PW postaci i wracają przy 0, a nadmiar obrażeń przechodzi.</translation>
    </message>
    <message>
        <source>Wind Swipe</source>
        <translation>Smagnięcie wiatru</translation>
    </message>
    <message>
        <source>Wind Walk</source>
        <translation>Spacer na wietrze</translation>
    </message>
    <message>
        <source>Wind Wall</source>
        <translation>Ściana wiatru</translation>
    </message>
    <message>
        <source>Wing Attack</source>
        <translation>Atak skrzydłami</translation>
    </message>
    <message>
        <source>Winter Wolf</source>
        <translation>Zimowy wilk</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Życzenie</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Życzenia</translation>
    </message>
    <message>
        <source>With Shillelagh it is +6 to hit and deals 1d8+4.</source>
        <translation>Z czarem Shillelagh ma +6 do trafienia i zadaje 1d8+4.</translation>
    </message>
    <message>
        <source>With a DC 10 Dex save it catches a rock or the like thrown at it, avoiding the bludgeoning damage.</source>
        <translation>Udanym rzutem na Zręczność ST 10 łapie ciśnięty głaz lub coś podobnego i unika obrażeń obuchowych.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 piercing damage.</source>
        <translation>Przy rzucie z ułatwieniem dodaj 1d4 obrażeń kłutych.</translation>
    </message>
    <message>
        <source>With advantage on the roll, add 1d4 slashing damage.</source>
        <translation>Przy rzucie z ułatwieniem dodaj 1d4 obrażeń ciętych.</translation>
    </message>
    <message>
        <source>With advantage on the roll, the damage is 4d6+4.</source>
        <translation>Przy rzucie z ułatwieniem obrażenia wynoszą 4d6+4.</translation>
    </message>
    <message>
        <source>With an action the hand moves 30 ft. and handles things of up to 10 lb. No attacks or magic items. It vanishes beyond 30 ft. Recasting ends it.</source>
        <translation>Za akcję dłoń przesuwa się o 30 stóp i operuje rzeczami do 10 funtów. Bez ataków i magicznych przedmiotów. Znika dalej niż 30 stóp. Ponowne rzucenie kończy czar.</translation>
    </message>
    <message>
        <source>With its soul bag, from the Ethereal Plane, it enters the dream of someone it sees on the Material. Magic Circle foils this, as does Protection from Evil and Good. The damage also lowers maximum hit points; a slain victim&apos;s soul stays in the bag, barring revival.</source>
        <translation>Mając sakwę dusz, wchodzi z Planu Eterycznego w sen kogoś, kogo widzi na Materialnym. Udaremnia to Ochrona przed dobrem i złem lub Magiczny krąg. Obrażenia obniżają też maksimum punktów życia; dusza zabitego tkwi w sakwie, co blokuje wskrzeszenie.</translation>
    </message>
    <message>
        <source>With neither hearing nor smell, it loses its blindsight.</source>
        <translation>Bez słuchu i węchu traci ślepowidzenie.</translation>
    </message>
    <message>
        <source>With the pincers alone it also casts one spell.</source>
        <translation>Atakując samymi szczypcami, rzuca też jeden czar.</translation>
    </message>
    <message>
        <source>Withering Sword</source>
        <translation>Miecz uwiądu</translation>
    </message>
    <message>
        <source>Withering Touch</source>
        <translation>Wyniszczający dotyk</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and any Hallow spell. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>W promieniu 30 stóp czarujący lokalizuje aberracje, niebian, żywiołaki, fey, czarty, nieumarłych i czar Uświęcenie. Nie przenika przez 1 stopę kamienia, ziemi lub drewna, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates aberrations, celestials, elementals, fey, fiends, undead and consecrated or desecrated things. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>W promieniu 30 stóp czarujący lokalizuje aberracje, niebian, żywiołaki, fey, czarty, nieumarłych i rzeczy poświęcone lub zbezczeszczone. Nie przenika przez 3 stopy drewna lub ziemi, 1 stopę kamienia, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and diseases. Thin lead blocks it, as do metal (1 inch), stone (1 foot) and wood or earth (3 feet).</source>
        <translation>W promieniu 30 stóp czarujący lokalizuje i rozpoznaje trucizny, jadowite istoty i choroby. Nie przenika przez 3 stopy drewna lub ziemi, 1 stopę kamienia, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>Within 30 feet the caster locates and identifies poisons, poisonous creatures and magical contagions. Thin lead blocks it, as do metal (1 inch) and stone, wood or earth (1 foot).</source>
        <translation>W promieniu 30 stóp czarujący lokalizuje i rozpoznaje trucizny, jadowite istoty i magiczne zarazy. Nie przenika przez 1 stopę kamienia, ziemi lub drewna, 1 cal metalu ani cienki ołów.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wilk</translation>
    </message>
    <message>
        <source>Word of Recall</source>
        <translation>Słowo powrotu</translation>
    </message>
    <message>
        <source>Worg</source>
        <translation>Worg</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points from damage stops at 1, or an effect that kills without damage fails.</source>
        <translation>Działa raz: spadek do 0 PW od obrażeń zatrzymuje się na 1 albo zawodzi efekt zabijający bez obrażeń.</translation>
    </message>
    <message>
        <source>Works once: a fall to 0 hit points stops at 1, or an effect that kills without damage fails.</source>
        <translation>Działa raz: spadek do 0 PW zatrzymuje się na 1 albo zawodzi efekt zabijający bez obrażeń.</translation>
    </message>
    <message>
        <source>World-Shaking Movement</source>
        <translation>Krok wstrząsający światem</translation>
    </message>
    <message>
        <source>Wounds do not stack. A healing spell closes one, as does an action and a DC 12 Medicine check from within 5 feet.</source>
        <translation>Rany się nie kumulują. Ranę zamyka czar leczący lub akcja i test Medycyny o ST 12 z odległości do 5 stóp.</translation>
    </message>
    <message>
        <source>Wraith</source>
        <translation>Zjawa</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Wiwerna</translation>
    </message>
    <message>
        <source>Xorn</source>
        <translation>Xorn</translation>
    </message>
    <message>
        <source>Young Black Dragon</source>
        <translation>Młody czarny smok</translation>
    </message>
    <message>
        <source>Young Blue Dragon</source>
        <translation>Młody niebieski smok</translation>
    </message>
    <message>
        <source>Young Brass Dragon</source>
        <translation>Młody mosiężny smok</translation>
    </message>
    <message>
        <source>Young Bronze Dragon</source>
        <translation>Młody spiżowy smok</translation>
    </message>
    <message>
        <source>Young Copper Dragon</source>
        <translation>Młody miedziany smok</translation>
    </message>
    <message>
        <source>Young Gold Dragon</source>
        <translation>Młody złoty smok</translation>
    </message>
    <message>
        <source>Young Green Dragon</source>
        <translation>Młody zielony smok</translation>
    </message>
    <message>
        <source>Young Red Dragon</source>
        <translation>Młody czerwony smok</translation>
    </message>
    <message>
        <source>Young Silver Dragon</source>
        <translation>Młody srebrny smok</translation>
    </message>
    <message>
        <source>Young White Dragon</source>
        <translation>Młody biały smok</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombi</translation>
    </message>
    <message>
        <source>Zone of Truth</source>
        <translation>Strefa prawdy</translation>
    </message>
    <message>
        <source>aberration</source>
        <translation>wynaturzenie</translation>
    </message>
    <message>
        <source>abjuration</source>
        <translation>odpychanie</translation>
    </message>
    <message>
        <source>action</source>
        <translation>akcja</translation>
    </message>
    <message>
        <source>action or 8 hours</source>
        <translation>akcja lub 8 godzin</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystkie</translation>
    </message>
    <message>
        <source>all, telepathy 120 ft.</source>
        <translation>wszystkie, telepatia 120 stóp</translation>
    </message>
    <message>
        <source>any alignment</source>
        <translation>dowolny charakter</translation>
    </message>
    <message>
        <source>any chaotic alignment</source>
        <translation>dowolny chaotyczny charakter</translation>
    </message>
    <message>
        <source>any evil alignment</source>
        <translation>dowolny zły charakter</translation>
    </message>
    <message>
        <source>any four languages</source>
        <translation>cztery dowolne języki</translation>
    </message>
    <message>
        <source>any non-good alignment</source>
        <translation>dowolny charakter poza dobrym</translation>
    </message>
    <message>
        <source>any non-lawful alignment</source>
        <translation>dowolny charakter poza praworządnym</translation>
    </message>
    <message>
        <source>any one language</source>
        <translation>jeden dowolny język</translation>
    </message>
    <message>
        <source>any one language (usually Common)</source>
        <translation>jeden dowolny język (zwykle wspólny)</translation>
    </message>
    <message>
        <source>any six languages</source>
        <translation>sześć dowolnych języków</translation>
    </message>
    <message>
        <source>any two languages</source>
        <translation>dwa dowolne języki</translation>
    </message>
    <message>
        <source>armor scraps</source>
        <translation>resztki zbroi</translation>
    </message>
    <message>
        <source>barding scraps</source>
        <translation>resztki ladrów</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>bestia</translation>
    </message>
    <message>
        <source>beast (dinosaur)</source>
        <translation>bestia (dinozaur)</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 10</source>
        <translation>ślepowidzenie 10 stóp, widzenie w ciemności 60 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 12</source>
        <translation>ślepowidzenie 10 stóp, widzenie w ciemności 60 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 13</source>
        <translation>ślepowidzenie 10 stóp, widzenie w ciemności 60 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 14</source>
        <translation>ślepowidzenie 10 stóp, widzenie w ciemności 60 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>blindsight 10 ft., darkvision 60 ft., passive Perception 15</source>
        <translation>ślepowidzenie 10 stóp, widzenie w ciemności 60 stóp, pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 10</source>
        <translation>ślepowidzenie 10 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 11</source>
        <translation>ślepowidzenie 10 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 12</source>
        <translation>ślepowidzenie 10 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 8</source>
        <translation>ślepowidzenie 10 stóp, pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>blindsight 10 ft., passive Perception 9</source>
        <translation>ślepowidzenie 10 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 10</source>
        <translation>ślepowidzenie 120 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 11</source>
        <translation>ślepowidzenie 120 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 13</source>
        <translation>ślepowidzenie 120 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 17</source>
        <translation>ślepowidzenie 120 stóp, pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>blindsight 120 ft., passive Perception 19</source>
        <translation>ślepowidzenie 120 stóp, pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (10 ft. if deafened; blind beyond), passive Perception 13</source>
        <translation>ślepowidzenie 30 stóp (10 stóp gdy głuchy; dalej nie widzi), pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft. (blind beyond), passive Perception 6</source>
        <translation>ślepowidzenie 30 stóp (dalej nie widzi), pasywna Percepcja 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 16</source>
        <translation>ślepowidzenie 30 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 17</source>
        <translation>ślepowidzenie 30 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 18</source>
        <translation>ślepowidzenie 30 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>blindsight 30 ft., darkvision 120 ft., passive Perception 19</source>
        <translation>ślepowidzenie 30 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 10</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 12</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 13</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 6</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 6</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 8</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>blindsight 30 ft., passive Perception 9</source>
        <translation>ślepowidzenie 30 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>blindsight 30 ft., tremorsense 60 ft., passive Perception 9</source>
        <translation>ślepowidzenie 30 stóp, wyczuwanie drgań 60 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 10</source>
        <translation>ślepowidzenie 60 stóp (dalej nie widzi), pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 6</source>
        <translation>ślepowidzenie 60 stóp (dalej nie widzi), pasywna Percepcja 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 7</source>
        <translation>ślepowidzenie 60 stóp (dalej nie widzi), pasywna Percepcja 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft. (blind beyond), passive Perception 8</source>
        <translation>ślepowidzenie 60 stóp (dalej nie widzi), pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 12</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 21</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 21</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 22</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 22</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 23</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 23</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 24</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 24</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 26</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 26</translation>
    </message>
    <message>
        <source>blindsight 60 ft., darkvision 120 ft., passive Perception 27</source>
        <translation>ślepowidzenie 60 stóp, widzenie w ciemności 120 stóp, pasywna Percepcja 27</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 10</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 11</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 12</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 13</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 6</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 6</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 7</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 7</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 8</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>blindsight 60 ft., passive Perception 9</source>
        <translation>ślepowidzenie 60 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>bonus action</source>
        <translation>akcja dodatkowa</translation>
    </message>
    <message>
        <source>breastplate</source>
        <translation>napierśnik</translation>
    </message>
    <message>
        <source>celestial</source>
        <translation>niebianin</translation>
    </message>
    <message>
        <source>celestial (angel)</source>
        <translation>niebianin (anioł)</translation>
    </message>
    <message>
        <source>chain mail</source>
        <translation>kolczuga</translation>
    </message>
    <message>
        <source>chain mail, shield</source>
        <translation>kolczuga, tarcza</translation>
    </message>
    <message>
        <source>chain shirt</source>
        <translation>koszulka kolcza</translation>
    </message>
    <message>
        <source>chain shirt, shield</source>
        <translation>koszulka kolcza, tarcza</translation>
    </message>
    <message>
        <source>chaotic evil</source>
        <translation>chaotyczny zły</translation>
    </message>
    <message>
        <source>chaotic good</source>
        <translation>chaotyczny dobry</translation>
    </message>
    <message>
        <source>chaotic neutral</source>
        <translation>chaotyczny neutralny</translation>
    </message>
    <message>
        <source>conjuration</source>
        <translation>przywoływanie</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>konstrukt</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 10</source>
        <translation>widzenie w ciemności 120 stóp (także w magicznej), pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 11</source>
        <translation>widzenie w ciemności 120 stóp (także w magicznej), pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 12</source>
        <translation>widzenie w ciemności 120 stóp (także w magicznej), pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft. (even in magical darkness), passive Perception 18</source>
        <translation>widzenie w ciemności 120 stóp (także w magicznej), pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 10</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 11</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 12</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 13</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 14</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 15</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 16</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 17</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 18</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 19</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>darkvision 120 ft., passive Perception 20</source>
        <translation>widzenie w ciemności 120 stóp, pasywna Percepcja 20</translation>
    </message>
    <message>
        <source>darkvision 120 ft., truesight 30 ft., passive Perception 20</source>
        <translation>widzenie w ciemności 120 stóp, prawdziwe widzenie 30 stóp, pasywna Percepcja 20</translation>
    </message>
    <message>
        <source>darkvision 150 ft. (even in magical darkness), passive Perception 13</source>
        <translation>widzenie w ciemności 150 stóp (także w magicznej), pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>darkvision 150 ft., passive Perception 14</source>
        <translation>widzenie w ciemności 150 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 10</source>
        <translation>widzenie w ciemności 30 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 11</source>
        <translation>widzenie w ciemności 30 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 12</source>
        <translation>widzenie w ciemności 30 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 13</source>
        <translation>widzenie w ciemności 30 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>darkvision 30 ft., passive Perception 9</source>
        <translation>widzenie w ciemności 30 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft. (in animal form), passive Perception 12</source>
        <translation>widzenie w ciemności 60 stóp (w postaci zwierzęcia), pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 10</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 11</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 12</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 13</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 14</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 15</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 16</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 17</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 18</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 8</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>darkvision 60 ft., passive Perception 9</source>
        <translation>widzenie w ciemności 60 stóp, pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 120 ft., passive Perception 16</source>
        <translation>widzenie w ciemności 60 stóp, wyczuwanie drgań 120 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 10</source>
        <translation>widzenie w ciemności 60 stóp, wyczuwanie drgań 60 stóp, pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 11</source>
        <translation>widzenie w ciemności 60 stóp, wyczuwanie drgań 60 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>darkvision 60 ft., tremorsense 60 ft., passive Perception 16</source>
        <translation>widzenie w ciemności 60 stóp, wyczuwanie drgań 60 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 14</source>
        <translation>widzenie w ciemności 90 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 15</source>
        <translation>widzenie w ciemności 90 stóp, pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>darkvision 90 ft., passive Perception 16</source>
        <translation>widzenie w ciemności 90 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>divination</source>
        <translation>wieszczenie</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>smok</translation>
    </message>
    <message>
        <source>dragon (chromatic)</source>
        <translation>smok (chromatyczny)</translation>
    </message>
    <message>
        <source>dragon (metallic)</source>
        <translation>smok (metaliczny)</translation>
    </message>
    <message>
        <source>elemental</source>
        <translation>żywiołak</translation>
    </message>
    <message>
        <source>elemental (genie)</source>
        <translation>żywiołak (dżin)</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>uroki</translation>
    </message>
    <message>
        <source>evocation</source>
        <translation>wywoływanie</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>fej</translation>
    </message>
    <message>
        <source>fey (goblinoid)</source>
        <translation>fey (goblinoid)</translation>
    </message>
    <message>
        <source>fiend</source>
        <translation>czart</translation>
    </message>
    <message>
        <source>fiend (demon)</source>
        <translation>czart (demon)</translation>
    </message>
    <message>
        <source>fiend (devil)</source>
        <translation>czart (diabeł)</translation>
    </message>
    <message>
        <source>fiend (shapechanger)</source>
        <translation>czart (zmiennokształtny)</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>gigant</translation>
    </message>
    <message>
        <source>hide armor</source>
        <translation>zbroja ze skór</translation>
    </message>
    <message>
        <source>hide armor, shield</source>
        <translation>zbroja ze skór, tarcza</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>humanoid</translation>
    </message>
    <message>
        <source>humanoid (any race)</source>
        <translation>humanoid (dowolna rasa)</translation>
    </message>
    <message>
        <source>humanoid (cleric)</source>
        <translation>humanoid (kleryk)</translation>
    </message>
    <message>
        <source>humanoid (druid)</source>
        <translation>humanoid (druid)</translation>
    </message>
    <message>
        <source>humanoid (dwarf)</source>
        <translation>humanoid (krasnolud)</translation>
    </message>
    <message>
        <source>humanoid (elf)</source>
        <translation>humanoid (elf)</translation>
    </message>
    <message>
        <source>humanoid (gnoll)</source>
        <translation>humanoid (gnoll)</translation>
    </message>
    <message>
        <source>humanoid (gnome)</source>
        <translation>humanoid (gnom)</translation>
    </message>
    <message>
        <source>humanoid (goblinoid)</source>
        <translation>humanoid (goblinoid)</translation>
    </message>
    <message>
        <source>humanoid (grimlock)</source>
        <translation>humanoid (grimlok)</translation>
    </message>
    <message>
        <source>humanoid (human, shapechanger)</source>
        <translation>humanoid (człowiek, zmiennokształtny)</translation>
    </message>
    <message>
        <source>humanoid (kobold)</source>
        <translation>humanoid (kobold)</translation>
    </message>
    <message>
        <source>humanoid (lizardfolk)</source>
        <translation>humanoid (jaszczuroludź)</translation>
    </message>
    <message>
        <source>humanoid (merfolk)</source>
        <translation>humanoid (syren)</translation>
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
        <translation>humanoid (mag)</translation>
    </message>
    <message>
        <source>illusion</source>
        <translation>iluzja</translation>
    </message>
    <message>
        <source>instantaneous</source>
        <translation>natychmiastowy</translation>
    </message>
    <message>
        <source>lawful evil</source>
        <translation>praworządny zły</translation>
    </message>
    <message>
        <source>lawful good</source>
        <translation>praworządny dobry</translation>
    </message>
    <message>
        <source>lawful neutral</source>
        <translation>praworządny neutralny</translation>
    </message>
    <message>
        <source>leather armor</source>
        <translation>zbroja skórzana</translation>
    </message>
    <message>
        <source>leather armor, shield</source>
        <translation>zbroja skórzana, tarcza</translation>
    </message>
    <message>
        <source>monstrosity</source>
        <translation>monstrum</translation>
    </message>
    <message>
        <source>monstrosity (lycanthrope)</source>
        <translation>monstrum (likantrop)</translation>
    </message>
    <message>
        <source>monstrosity (shapechanger)</source>
        <translation>monstrum (zmiennokształtny)</translation>
    </message>
    <message>
        <source>monstrosity (titan)</source>
        <translation>monstrum (tytan)</translation>
    </message>
    <message>
        <source>natural armor</source>
        <translation>naturalny pancerz</translation>
    </message>
    <message>
        <source>natural armor, 11 while prone</source>
        <translation>naturalny pancerz, 11 gdy leży</translation>
    </message>
    <message>
        <source>natural armor, shield</source>
        <translation>naturalny pancerz, tarcza</translation>
    </message>
    <message>
        <source>necromancy</source>
        <translation>nekromancja</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutralny</translation>
    </message>
    <message>
        <source>neutral evil</source>
        <translation>neutralny zły</translation>
    </message>
    <message>
        <source>neutral good</source>
        <translation>neutralny dobry</translation>
    </message>
    <message>
        <source>neutral good (50%) or neutral evil (50%)</source>
        <translation>neutralny dobry (50%) lub neutralny zły (50%)</translation>
    </message>
    <message>
        <source>nonmagical bludgeoning, piercing, slashing (with Stoneskin)</source>
        <translation>niemagiczne obuchowe, kłute, cięte (z czarem Kamienna skóra)</translation>
    </message>
    <message>
        <source>one of its creator&apos;s</source>
        <translation>jeden z języków twórcy</translation>
    </message>
    <message>
        <source>ooze</source>
        <translation>szlam</translation>
    </message>
    <message>
        <source>passive Perception 10</source>
        <translation>pasywna Percepcja 10</translation>
    </message>
    <message>
        <source>passive Perception 11</source>
        <translation>pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>passive Perception 12</source>
        <translation>pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>passive Perception 13</source>
        <translation>pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>passive Perception 14</source>
        <translation>pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>passive Perception 15</source>
        <translation>pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>passive Perception 16</source>
        <translation>pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>passive Perception 17</source>
        <translation>pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>passive Perception 18</source>
        <translation>pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>passive Perception 19</source>
        <translation>pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>passive Perception 21</source>
        <translation>pasywna Percepcja 21</translation>
    </message>
    <message>
        <source>passive Perception 8</source>
        <translation>pasywna Percepcja 8</translation>
    </message>
    <message>
        <source>passive Perception 9</source>
        <translation>pasywna Percepcja 9</translation>
    </message>
    <message>
        <source>patchwork armor</source>
        <translation>łatana zbroja</translation>
    </message>
    <message>
        <source>piercing by a good creature&apos;s magic weapon</source>
        <translation>kłute od magicznej broni dobrego stworzenia</translation>
    </message>
    <message>
        <source>piercing from weapons of creatures under Bless</source>
        <translation>kłute od broni stworzeń pod czarem Błogosławieństwo</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>roślina</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>zbroja płytowa</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>reakcja</translation>
    </message>
    <message>
        <source>scale mail</source>
        <translation>zbroja łuskowa</translation>
    </message>
    <message>
        <source>scale mail, shield</source>
        <translation>zbroja łuskowa, tarcza</translation>
    </message>
    <message>
        <source>self</source>
        <translation>na siebie</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>wzrok</translation>
    </message>
    <message>
        <source>special</source>
        <translation>specjalny</translation>
    </message>
    <message>
        <source>splint</source>
        <translation>zbroja lamelkowa</translation>
    </message>
    <message>
        <source>studded leather</source>
        <translation>ćwiekowana skóra</translation>
    </message>
    <message>
        <source>studded leather, shield</source>
        <translation>ćwiekowana skóra, tarcza</translation>
    </message>
    <message>
        <source>swarm of Tiny beasts</source>
        <translation>rój malutkich bestii</translation>
    </message>
    <message>
        <source>swarm of Tiny undead</source>
        <translation>rój malutkich nieumarłych</translation>
    </message>
    <message>
        <source>the damage type of its Draconic Origin</source>
        <translation>typ obrażeń zgodny ze smoczym pochodzeniem</translation>
    </message>
    <message>
        <source>those it knew in life</source>
        <translation>języki znane za życia</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>dotyk</translation>
    </message>
    <message>
        <source>transmutation</source>
        <translation>przemiany</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 11</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 11</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 12</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 12</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 13</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 13</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 14</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 14</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 15</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 15</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 16</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 16</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 17</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 17</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 18</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 19</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 20</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 20</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 21</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 21</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 22</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 22</translation>
    </message>
    <message>
        <source>truesight 120 ft., passive Perception 24</source>
        <translation>prawdziwe widzenie 120 stóp, pasywna Percepcja 24</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 18</source>
        <translation>prawdziwe widzenie 60 stóp, pasywna Percepcja 18</translation>
    </message>
    <message>
        <source>truesight 60 ft., passive Perception 19</source>
        <translation>prawdziwe widzenie 60 stóp, pasywna Percepcja 19</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>bez charakteru</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>nieumarły</translation>
    </message>
    <message>
        <source>undead (cleric)</source>
        <translation>nieumarły (kleryk)</translation>
    </message>
    <message>
        <source>undead (shapechanger)</source>
        <translation>nieumarły (zmiennokształtny)</translation>
    </message>
    <message>
        <source>undead (wizard)</source>
        <translation>nieumarły (mag)</translation>
    </message>
    <message>
        <source>understands Abyssal (cannot speak)</source>
        <translation>rozumie: otchłanny (nie mówi)</translation>
    </message>
    <message>
        <source>understands Abyssal, Celestial, Infernal, Primordial (cannot speak), telepathy 120 ft.</source>
        <translation>rozumie: otchłanny, niebiański, piekielny, pierwotny (nie mówi), telepatia 120 stóp</translation>
    </message>
    <message>
        <source>understands Abyssal, Common, Infernal (cannot speak)</source>
        <translation>rozumie: otchłanny, wspólny, piekielny (nie mówi)</translation>
    </message>
    <message>
        <source>understands Celestial, Common, Elvish, Sylvan (cannot speak)</source>
        <translation>rozumie: niebiański, wspólny, elfi, leśny (nie mówi)</translation>
    </message>
    <message>
        <source>understands Common (cannot speak)</source>
        <translation>rozumie: wspólny (nie mówi)</translation>
    </message>
    <message>
        <source>understands Common plus one more language (cannot speak)</source>
        <translation>rozumie: wspólny i jeden inny język (nie mówi)</translation>
    </message>
    <message>
        <source>understands Common plus two more languages (cannot speak)</source>
        <translation>rozumie: wspólny i dwa inne języki (nie mówi)</translation>
    </message>
    <message>
        <source>understands Common, Draconic (cannot speak)</source>
        <translation>rozumie: wspólny, smoczy (nie mówi)</translation>
    </message>
    <message>
        <source>understands Common, Giant (cannot speak)</source>
        <translation>rozumie: wspólny, gigantów (nie mówi)</translation>
    </message>
    <message>
        <source>understands Deep Speech (cannot speak)</source>
        <translation>rozumie: głębinowa mowa (nie mówi)</translation>
    </message>
    <message>
        <source>understands Draconic (cannot speak)</source>
        <translation>rozumie: smoczy (nie mówi)</translation>
    </message>
    <message>
        <source>understands Infernal (cannot speak)</source>
        <translation>rozumie: piekielny (nie mówi)</translation>
    </message>
    <message>
        <source>understands only: Abyssal</source>
        <translation>tylko rozumie: otchłanny</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Celestial, Infernal, Primordial; telepathy 120 ft.</source>
        <translation>tylko rozumie: otchłanny, niebiański, piekielny, pierwotny; telepatia 120 stóp</translation>
    </message>
    <message>
        <source>understands only: Abyssal, Common, Infernal</source>
        <translation>tylko rozumie: otchłanny, wspólny, piekielny</translation>
    </message>
    <message>
        <source>understands only: Celestial, Common, Elvish, Sylvan</source>
        <translation>tylko rozumie: niebiański, wspólny, elfi, leśny</translation>
    </message>
    <message>
        <source>understands only: Common</source>
        <translation>tylko rozumie: wspólny</translation>
    </message>
    <message>
        <source>understands only: Common, Draconic</source>
        <translation>tylko rozumie: wspólny, smoczy</translation>
    </message>
    <message>
        <source>understands only: Common, Giant</source>
        <translation>tylko rozumie: wspólny, gigancki</translation>
    </message>
    <message>
        <source>understands only: Deep Speech</source>
        <translation>tylko rozumie: głębinowa mowa</translation>
    </message>
    <message>
        <source>understands only: Draconic</source>
        <translation>tylko rozumie: smoczy</translation>
    </message>
    <message>
        <source>understands only: Infernal</source>
        <translation>tylko rozumie: piekielny</translation>
    </message>
    <message>
        <source>understands only: commands in any language</source>
        <translation>tylko rozumie: rozkazy w każdym języku</translation>
    </message>
    <message>
        <source>understands only: its creator&apos;s</source>
        <translation>tylko rozumie: języki twórcy</translation>
    </message>
    <message>
        <source>understands only: those it knew in life</source>
        <translation>tylko rozumie: języki znane za życia</translation>
    </message>
    <message>
        <source>understands orders in any language (cannot speak)</source>
        <translation>rozumie rozkazy w każdym języku (nie mówi)</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>nieograniczony</translation>
    </message>
    <message>
        <source>until dispelled</source>
        <translation>do rozproszenia</translation>
    </message>
    <message>
        <source>until dispelled or triggered</source>
        <translation>do rozproszenia lub wyzwolenia</translation>
    </message>
</context>
</TS>
