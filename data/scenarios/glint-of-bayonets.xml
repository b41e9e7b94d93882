<?xml version="1.0" encoding="UTF-8"?>
<scenario id="glint-of-bayonets" title="A Glint of Bayonets: The Ford">
  <summary>Musket lines contest a river crossing. A starter for Larry Brom's rules, on house values.</summary>
  <briefing>One brigade must cross a ford that another is set to guard.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="glint-of-bayonets"/>

  <side id="red" name="Red army">
    <briefing>Drive the enemy off before nightfall.</briefing>
    <player id="red-left" name="Red left"/>
    <player id="red-right" name="Red right"/>
    <command name="Left wing" player="red-left">
      <unit id="r1" name="Red First Battalion" type="foot"/>
      <unit id="r2" name="Red Second Battalion" type="foot"/>
      <unit id="r3" name="Red Battery" type="guns"/>
    </command>
    <command name="Right wing" player="red-right">
      <unit id="r4" name="Red Third Battalion" type="foot"/>
      <unit id="r5" name="Red Cavalry" type="horse"/>
    </command>
  </side>

  <side id="white" name="White army">
    <briefing>Hold your ground until dark.</briefing>
    <player id="white-left" name="White left"/>
    <player id="white-right" name="White right"/>
    <command name="Left wing" player="white-left">
      <unit id="w1" name="White First Battalion" type="foot"/>
      <unit id="w2" name="White Second Battalion" type="foot"/>
      <unit id="w3" name="White Battery" type="guns"/>
    </command>
    <command name="Right wing" player="white-right">
      <unit id="w4" name="White Third Battalion" type="foot"/>
      <unit id="w5" name="White Cavalry" type="horse"/>
    </command>
  </side>
</scenario>
