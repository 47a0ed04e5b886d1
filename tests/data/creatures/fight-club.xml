<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
  <item><name>Rope</name></item>
  <monster>
    <trait><name>Drill</name><text>First.</text><text>Second.</text><recharge>3/DAY</recharge></trait>
    <name>Hobgoblin Warlord</name>
    <type>humanoid (goblinoid, tall), Book of War</type>
    <ac>20 (plate, shield)</ac><hp>97 (13d8+39)</hp><dex>14</dex><init>5</init><cr>6</cr>
    <save>Int +5</save><save>Wis +3</save><resist/>
    <dex19></dex19><description>Unknown <b>elements</b> are skipped.</description>
    <legendary><name>Legendary Actions (2/Turn)</name><text>A heading.</text></legendary>
    <legendary category="lair"><name>Drums</name><text>They roll.</text></legendary>
    <legendary><name>Shout</name><recharge>D5</recharge></legendary>
  </monster>
  <monster><name>Rat</name><hp>1 (1d4-1)</hp><dex>9</dex><init/></monster>
  <pc><label>Bob</label><name>Dwarf Fighter</name><level>3</level><hp>9/23 (3d10)</hp><ac>16 + the level of a spell</ac></pc>
</compendium>
