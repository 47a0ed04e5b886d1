<?xml version="1.0" encoding="UTF-8"?>
<pc version="5"><character>
  <name>Dun</name><abilities>12,16,15,8,15,10,</abilities><hpMax>27</hpMax><xp>900</xp><slots>3,4,2,0,</slots>
  <race>
    <name>Dwarf</name><speed>25</speed>
    <mod><category>1</category><value>2</value></mod><mod><category>1</category><type>4</type><value>1</value></mod>
  </race>
  <class>
    <name>Cleric</name><level>3</level><hd>2</hd><spellAbility>4</spellAbility>
    <proficiency>4</proficiency><proficiency>5</proficiency><proficiency>111</proficiency>
    <autolevel><level>5</level><feat><name>Later</name><text>Not yet.</text></feat></autolevel>
    <spell><name>Glare</name><level>1</level><school>5</school><time>1 action</time><prepared>1</prepared><text>It glares.</text></spell>
    <spell><name>Nap</name><level>1</level></spell>
  </class>
  <item><name>Scale Mail</name><type>2</type><slot>5</slot><ac>14</ac></item>
  <item><name>Shield</name><type>4</type><slot>4</slot><ac>2</ac></item>
  <item><name>Plate</name><type>3</type><ac>18</ac></item>
  <item><name>Dagger</name><type>5</type><damage1H>1d4</damage1H><damageType>2</damageType><weaponProperty>138</weaponProperty></item>
  <item><name>Lucky Ring</name><slot>1</slot><mod><type>12</type><value>1</value></mod></item>
</character></pc>
