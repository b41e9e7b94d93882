<?xml version="1.0" encoding="UTF-8"?>
<!-- A combat results table read by odds, with a card for each side and victory points. -->
<scenario id="odds-ratio" title="Odds and Columns">
  <summary>An example of a game with a combat results table.</summary>
  <rules id="odds-ratio" name="Odds and Columns">
    <stat id="punch" label="Attack for each stand" min="1" max="9" default="2"/>
    <stat id="points" label="Victory points" of="side" default="0"/>
    <state id="disrupted" label="Disrupted"/>

    <type id="brigade" label="Brigade" figures="4"/>
    <type id="armour" label="Armour" figures="3"><value of="punch" is="5"/></type>

    <phase id="operations" label="Operations" sequence="side-cards" help="Move, then attack."/>

    <formula id="attack" is="down(unit.figures * unit.punch / if(unit.disrupted, 2, 1))"/>

    <chart id="terrain" label="Defence is multiplied by">
      <row id="open" label="Open ground"> 1 </row>
      <row id="woods" label="Woods">      2 </row>
      <row id="town" label="Town">        3 </row>
    </chart>
    <chart id="results" label="Combat results">
      <heading label="D6"/>
      <choice id="AL" label="Attacker loses a stand"/>
      <choice id="EX" label="Each loses a stand"/>
      <choice id="DR" label="Defender retreats"/>
      <choice id="DE" label="Defender eliminated"/>
      <column from="1:2"/> <column from="1:1"/> <column from="3:2"/> <column from="2:1"/> <column from="3:1"/>
      <row to="1">          AL AL AL EX DR </row>
      <row from="2" to="3"> AL AL EX DR DR </row>
      <row from="4" to="5"> AL EX DR DR DE </row>
      <row from="6">        EX DR DR DE DE </row>
    </chart>

    <procedure id="attack" label="Attack" key="a" phase="operations" once="turn" weight="10">
      <input id="unit"/>
      <input id="target" label="Defender" type="enemy"/>
      <input id="support" label="Supporting unit" type="friend" optional="yes"/>
      <input id="ground" label="Ground" default="open">
        <choice id="open" label="Open ground"/>
        <choice id="woods" label="Woods"/>
        <choice id="town" label="Town"/>
      </input>
      <let id="attack" label="Attack" is="unit.attack">
        <modifier label="Support" when="support" add="down(support.attack / 2)"/>
      </let>
      <let id="defence" label="Defence" is="target.figures * 2 * terrain(ground)"/>
      <roll id="die" label="Combat">
        <modifier id="flank" label="From the flank" add="1"/>
      </roll>
      <let id="result" is="results(die, attack / defence)"/>
      <report id="result" label="Result"/>
      <lose who="unit" figures="1" when="result is AL or result is EX"/>
      <lose who="target" figures="1" when="result is EX"/>
      <if when="result is DR">
        <say as="table">{target} falls back {distance(4)}.</say>
        <set what="target.disrupted" to="yes"/>
      </if>
      <else when="result is DE">
        <add what="unit.side.points" amount="target.figures"/>
        <lose who="target" figures="target.figures" as="captured"/>
      </else>
    </procedure>

    <at id="recover" start="turn">
      <each-unit where="unit.disrupted">
        <test id="steady" label="Recovery" at-least="4"/>
        <set what="unit.disrupted" to="not steady"/>
      </each-unit>
    </at>

    <victory id="points" label="Six points are won" wins="side.points at least 6" text="{side}: {side.points} of 6"/>
    <victory id="time" label="The offensive is spent" when="turn at least 8" score="side.points"/>
  </rules>

  <side id="north" name="North">
    <unit id="n1" name="1st Brigade" type="brigade"/>
    <unit id="n2" name="2nd Brigade" type="brigade"/>
    <unit id="n3" name="Northern armour" type="armour"/>
  </side>
  <side id="south" name="South">
    <unit id="s1" name="7th Brigade" type="brigade"/>
    <unit id="s2" name="8th Brigade" type="brigade"/>
    <unit id="s3" name="Southern armour" type="armour"/>
  </side>
</scenario>
