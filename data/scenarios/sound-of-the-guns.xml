<?xml version="1.0" encoding="UTF-8"?>
<scenario id="sound-of-the-guns" title="To the Sound of the Guns: The Crossroads">
  <summary>Two brigades meet, each unit's morale a secret. A starter for Larry Brom's rules, on house values.</summary>
  <briefing>Two brigades reach the same crossroads in the afternoon.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="sound-of-the-guns"/>

  <side id="blue" name="Blue army">
    <briefing>Drive the enemy off before nightfall.</briefing>
    <player id="blue-left" name="Blue left"/>
    <player id="blue-right" name="Blue right"/>
    <command name="Left wing" player="blue-left">
      <unit id="b1" name="Blue First Battalion" type="foot"/>
      <unit id="b2" name="Blue Second Battalion" type="foot"/>
      <unit id="b3" name="Blue Battery" type="guns"/>
    </command>
    <command name="Right wing" player="blue-right">
      <unit id="b4" name="Blue Third Battalion" type="foot"/>
      <unit id="b5" name="Blue Cavalry" type="horse"/>
    </command>
  </side>

  <side id="grey" name="Grey army">
    <briefing>Hold your ground until dark.</briefing>
    <player id="grey-left" name="Grey left"/>
    <player id="grey-right" name="Grey right"/>
    <command name="Left wing" player="grey-left">
      <unit id="g1" name="Grey First Battalion" type="foot"/>
      <unit id="g2" name="Grey Second Battalion" type="foot"/>
      <unit id="g3" name="Grey Battery" type="guns"/>
    </command>
    <command name="Right wing" player="grey-right">
      <unit id="g4" name="Grey Third Battalion" type="foot"/>
      <unit id="g5" name="Grey Cavalry" type="horse"/>
    </command>
  </side>
</scenario>
