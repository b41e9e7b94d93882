<?xml version="1.0" encoding="UTF-8"?>
<!-- Buckets of dice: hit, wound and save, with re-rolls, orders and one side's whole turn at a time. -->
<scenario id="buckets" title="Buckets of Dice">
  <summary>An example of a game with handfuls of dice and armour saves.</summary>
  <rules id="buckets" name="Buckets of Dice" distance="in">
    <weapon id="blaster" label="Blaster" range="24" shots="2" power="4" pierce="0"/>
    <weapon id="lance" label="Heat lance" range="12" shots="1" power="8" pierce="3"/>

    <stat id="weapon" label="Weapon" default="blaster"/>
    <stat id="skill" label="Skill" min="2" max="6" default="4"/>
    <stat id="toughness" label="Toughness" min="1" max="10" default="3"/>
    <stat id="armour" label="Armour" min="2" max="7" default="5"/>
    <stat id="order" label="Order" lasts="turn" seen-by="side" secret-in="orders"/>
    <state id="veteran" label="Veteran"/>

    <type id="militia" label="Militia" figures="20"/>
    <type id="guards" label="Guards" figures="5">
      <value of="weapon" is="lance"/>
      <value of="skill" is="3"/>
      <value of="toughness" is="4"/>
      <value of="armour" is="3"/>
      <value of="veteran" is="yes"/>
    </type>

    <order id="advance" label="Advance" key="a"/>
    <order id="aim" label="Aim" key="m" help="Stand still, and roll misses again." when="unit.veteran"/>
    <order id="run" label="Run" key="r" help="Move further, and do not shoot."/>

    <phase id="orders" label="Orders" orders="yes"/>
    <phase id="move" label="Move" sequence="sides"/>
    <phase id="shoot" label="Shoot" sequence="same"/>

    <chart id="to-wound" label="To wound">
      <heading label="Power to toughness"/>
      <row from="0" label="Under half"> 6 </row>
      <row from="1:2">                  5 </row>
      <row from="1:1">                  4 </row>
      <row from="5:4">                  3 </row>
      <row from="2:1">                  2 </row>
    </chart>

    <procedure id="run" label="Run" key="r" phase="move" once="turn">
      <input id="unit"/>
      <require that="unit.order is run" text="{unit} has no order to run."/>
      <roll id="extra" label="Running" dice="2" best="1"/>
      <say as="table">{unit} may move {distance(6 + extra)}.</say>
    </procedure>

    <procedure id="shoot" label="Shoot" key="f" phase="shoot" once="turn" batches="yes" weight="10">
      <input id="unit"/>
      <input id="target" label="Target" type="enemy" remembered="yes"/>
      <input id="range" label="Range" type="distance" remembered="yes" likely-max="12"/>
      <require that="unit.order is not run" text="{unit} ran."/>
      <require that="range at most unit.weapon.range" text="{target} is out of range."/>
      <pool id="hits" label="To hit" dice="unit.figures * unit.weapon.shots" at-least="unit.skill"
            reroll="misses" reroll-if="unit.order is aim" easiest="2" hardest="6">
        <modifier label="Over half range" when="range above unit.weapon.range / 2" add="-1"/>
      </pool>
      <report id="hits" label="Hits"/>
      <pool id="wounds" label="To wound" dice="hits" reroll="ones" reroll-if="unit.veteran"
            at-least="to-wound(unit.weapon.power / target.toughness)"/>
      <save id="kills" label="Armour" dice="wounds" at-least="target.armour" easiest="2">
        <modifier label="Piercing" when="yes" add="-unit.weapon.pierce"/>
        <modifier id="cover" label="In cover" add="1"/>
      </save>
      <report id="kills" label="Kills"/>
      <lose who="target" figures="kills"/>
    </procedure>

    <victory id="time" label="Time is up" when="turn at least 5" score="side.units"/>
  </rules>

  <side id="league" name="The League">
    <unit id="l1" name="League militia" type="militia"/>
    <unit id="l2" name="League guards" type="guards"/>
  </side>
  <side id="crown" name="The Crown">
    <unit id="c1" name="Crown militia" type="militia"/>
    <unit id="c2" name="Crown guards" type="guards"/>
  </side>
</scenario>
