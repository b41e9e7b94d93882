<?xml version="1.0" encoding="UTF-8"?>
<!-- A percentile skirmish: one figure to a unit, a card for each, hit locations and ammunition. -->
<scenario id="skirmish" title="Percentile Skirmish">
  <summary>An example of a man-to-man game with hit locations.</summary>
  <rules id="skirmish" name="Percentile Skirmish" distance="cm">
    <weapon id="pistol" label="Pistol" damage="0" load="6"/>
    <weapon id="rifle" label="Rifle" damage="2" load="3"/>

    <stat id="weapon" label="Weapon" default="pistol"/>
    <stat id="aim" label="Aim" min="5" max="95" default="50"/>
    <stat id="blood" label="Blood" min="0" max="12" default="8" boxes="yes"/>
    <stat id="rounds" label="Rounds" min="0" max="6" default="3" boxes="yes" carries="yes"/>
    <state id="winged" label="Arm wound"/>
    <state id="lame" label="Leg wound"/>

    <type id="hand" label="Hired hand" figures="1"/>
    <type id="hunter" label="Hunter" figures="1">
      <value of="weapon" is="rifle"/>
      <value of="aim" is="65"/>
    </type>

    <phase id="act" label="Actions" sequence="unit-cards" help="Move, shoot or reload."/>

    <chart id="range-effect" label="Range" distances="columns">
      <column to="10"/> <column to="30"/> <column to="80"/>
      <row id="pistol"> 15 -10 -40 </row>
      <row id="rifle">   5   0 -15 </row>
    </chart>
    <chart id="location" label="Hit location">
      <heading label="D100"/>
      <choice id="head" label="Head"/>
      <choice id="body" label="Body"/>
      <choice id="arm" label="Arm"/>
      <choice id="leg" label="Leg"/>
      <row from="1" to="10">   head </row>
      <row from="11" to="50">  body </row>
      <row from="51" to="70">  arm  </row>
      <row from="71" to="100"> leg  </row>
    </chart>
    <chart id="harm" label="Blood lost">
      <heading label="Average die and weapon"/>
      <column id="head"/> <column id="body"/> <column id="arm"/> <column id="leg"/>
      <row to="3">           4 2 1 1 </row>
      <row from="4" to="5">  8 4 2 3 </row>
      <row from="6">        12 6 3 4 </row>
    </chart>

    <procedure id="shoot" label="Shoot" key="f" phase="act" once="turn" weight="10">
      <input id="unit"/>
      <input id="target" label="Target" type="enemy" remembered="yes"/>
      <input id="range" label="Range" type="distance" likely-max="40"/>
      <require that="unit.rounds above 0" text="{unit} must reload."/>
      <require that="range at most 80" text="{target} is out of range."/>
      <add what="unit.rounds" amount="-1"/>
      <test id="hit" label="To hit" die="percentile" at-most="unit.aim" easiest="95" hardest="5">
        <modifier label="Range" when="yes" add="range-effect(unit.weapon, range)"/>
        <modifier label="Arm wound" when="unit.winged" add="-20"/>
        <modifier id="cover" label="Target in cover" add="-25"/>
      </test>
      <if when="not hit">
        <report id="result" label="Result" is="'miss'"/>
        <finish/>
      </if>
      <roll id="spot" label="Location" die="percentile"/>
      <let id="part" is="location(spot)"/>
      <report id="result" is="part"/>
      <roll id="force" label="Wound" die="average" plus="unit.weapon.damage"/>
      <add what="target.blood" amount="-harm(force, part)"/>
      <set what="target.winged" to="yes" when="part is arm"/>
      <set what="target.lame" to="yes" when="part is leg"/>
      <lose who="target" figures="1" as="wounded" when="target.blood is 0"/>
    </procedure>

    <procedure id="reload" label="Reload" key="r" phase="act" once="turn" counts-as="shoot">
      <input id="unit"/>
      <require that="unit.rounds below unit.weapon.load" text="{unit} is fully loaded."/>
      <set what="unit.rounds" to="unit.weapon.load"/>
    </procedure>

    <victory id="dusk" label="Dusk falls" when="turn at least 12" score="side.blood"
             text="{side} has {side.blood} blood left"/>
  </rules>

  <side id="ranch" name="The ranch">
    <unit id="foreman" name="Foreman" type="hunter"/>
    <unit id="cook" name="Cook" type="hand"/>
  </side>
  <side id="rustlers" name="The rustlers">
    <unit id="boss" name="Boss" type="hand"/>
    <unit id="lookout" name="Lookout" type="hunter"/>
  </side>
</scenario>
