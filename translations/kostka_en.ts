<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Combat</name>
    <message numerus="yes">
        <source>%1 takes %n point(s) of damage.</source>
        <translation>
            <numerusform>%1 takes %n point of damage.</numerusform>
            <numerusform>%1 takes %n points of damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n hit point(s).</source>
        <translation>
            <numerusform>%1 regains %n hit point.</numerusform>
            <numerusform>%1 regains %n hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) left</source>
        <translation>
            <numerusform>%n round left</numerusform>
            <numerusform>%n rounds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 begins and lasts %n round(s). Affected: %3.</source>
        <translation>
            <numerusform>%1 begins and lasts %n round. Affected: %3.</numerusform>
            <numerusform>%1 begins and lasts %n rounds. Affected: %3.</numerusform>
        </translation>
    </message>
</context>
</TS>
