<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BattleTab</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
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
        <extracomment>%1 is an effect, &quot;Bless&quot;, and %3 lists combatants, &quot;Ann, Bob&quot;.</extracomment>
        <translation>
            <numerusform>%1 begins and lasts %n round. Affected: %3.</numerusform>
            <numerusform>%1 begins and lasts %n rounds. Affected: %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DungeonTab</name>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sector</numerusform>
            <numerusform>%n sectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es) up</source>
        <translation>
            <numerusform>%n hero standing</numerusform>
            <numerusform>%n heroes standing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DungeonTable</name>
    <message numerus="yes">
        <source>%n sector(s) seen</source>
        <translation>
            <numerusform>%n sector seen</numerusform>
            <numerusform>%n sectors seen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s) dead</source>
        <translation>
            <numerusform>%n monster dead</numerusform>
            <numerusform>%n monsters dead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatBlock</name>
    <message numerus="yes">
        <source>Level %1 (%n slot(s))</source>
        <translation>
            <numerusform>Level %1 (%n slot)</numerusform>
            <numerusform>Level %1 (%n slots)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Costs %n Action(s)</source>
        <translation>
            <numerusform>Costs %n Action</numerusform>
            <numerusform>Costs %n Actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SzewcTab</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::battle::BalanceMeter</name>
    <message numerus="yes">
        <source>%1: %2 to %3% in %n quick game(s)</source>
        <translation>
            <numerusform>%1: %2 to %3% in %n quick game</numerusform>
            <numerusform>%1: %2 to %3% in %n quick games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kostka::battle::BattlePage</name>
    <message numerus="yes">
        <source>Move %n hex(es).</source>
        <translation>
            <numerusform>Move %n hex.</numerusform>
            <numerusform>Move %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can be hit there by %n enemy stack(s).</source>
        <translation>
            <numerusform>You can be hit there by %n enemy stack.</numerusform>
            <numerusform>You can be hit there by %n enemy stacks.</numerusform>
        </translation>
    </message>
</context>
</TS>
