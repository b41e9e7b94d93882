<?xml version="1.0" encoding="UTF-8"?>
<scenario id="bugles-boots-saddles" title="Bugles, Boots 'n Saddles: The Trading Post">
  <summary>Cavalry rides to a trading post under attack. A starter for Larry Brom's plains rules, on house values.</summary>
  <briefing>Warrior bands have closed around a trading post, and two troops of cavalry are on the way.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="bugles-boots-saddles"/>

  <side id="army" name="Army">
    <briefing>Reach the post before it falls.</briefing>
    <player id="captain" name="Captain"/>
    <player id="trader" name="Trader"/>
    <command name="Relief column" player="captain">
      <unit id="troop-a" name="A Troop" type="horse"/>
      <unit id="troop-b" name="B Troop" type="horse"/>
    </command>
    <command name="Garrison" player="trader">
      <unit id="post" name="Trading post" type="post"/>
      <unit id="escort" name="Wagon escort" type="foot"/>
    </command>
  </side>

  <side id="warriors" name="Warriors">
    <briefing>Burn the post, and meet the soldiers in the open.</briefing>
    <player id="chief" name="War chief"/>
    <player id="scout" name="Scout leader"/>
    <command name="Main camp" player="chief">
      <unit id="w1" name="River band" type="warriors">
        <value of="bows" is="8"/>
        <value of="spears" is="4"/>
      </unit>
      <unit id="w2" name="Hill band" type="warriors">
        <value of="bows" is="6"/>
        <value of="spears" is="3"/>
      </unit>
    </command>
    <command name="Raiders" player="scout">
      <unit id="w3" name="Creek band" type="warriors">
        <value of="bows" is="10"/>
        <value of="spears" is="2"/>
        <value of="mounted" is="no"/>
      </unit>
    </command>
  </side>
</scenario>
