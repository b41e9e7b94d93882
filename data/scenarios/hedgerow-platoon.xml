<?xml version="1.0" encoding="UTF-8"?>
<scenario id="hedgerow-platoon" title="Hedgerow Platoon: Orchard Farm">
  <summary>A platoon a side, with a dice bag and pins. A small game of Guidon’s own.</summary>
  <briefing>A lane runs north through hedged fields on a table four feet square. A walled farm stands at a crossroads in the middle, with an orchard to its east. The defenders set up within 8″ of either, and the attackers within 6″ of the south edge.</briefing>
  <victory>A platoon that has lost two thirds of its units is spent. Otherwise the higher score wins when night falls.</victory>
  <rules extends="hedgerow-platoon"/>

  <side id="attackers" name="Attackers" colour="green">
    <briefing>Pin them with the mortar and the rifles, and then send in the pioneers.</briefing>
    <player id="attacker" name="Attacking commander"/>
    <command id="first" name="1st Platoon" player="attacker">
      <unit id="a1" name="Lieutenant Marsh" type="hq"/>
      <unit id="a2" name="No. 1 Section" type="rifles"/>
      <unit id="a3" name="No. 2 Section" type="rifles"/>
      <unit id="a4" name="No. 3 Section" type="rifles"><value of="quality" is="D6"/></unit>
      <unit id="a5" name="Pioneers" type="raiders"><value of="quality" is="D10"/></unit>
      <unit id="a6" name="Mortar team" type="mortar-team"/>
    </command>
  </side>

  <side id="defenders" name="Defenders" colour="red">
    <briefing>Hold the farm until dark. Your reserve comes down the lane on turn 3.</briefing>
    <player id="defender" name="Defending commander"/>
    <command id="outpost" name="Farm Outpost" player="defender">
      <unit id="d1" name="Sergeant Kolb" type="hq"><value of="quality" is="D10"/></unit>
      <unit id="d2" name="Farm Section" type="rifles"/>
      <unit id="d3" name="Orchard Section" type="rifles"><value of="quality" is="D6"/></unit>
      <unit id="d4" name="Machine-gun team" type="gun-team"/>
      <unit id="d5" name="Reserve Section" type="raiders" arrives="3"/>
    </command>
  </side>

  <objective name="The farm" points="4" held-by="defenders"/>
  <objective name="The orchard" points="2" held-by="defenders"/>
  <scoring per-unit="1"/>
</scenario>
