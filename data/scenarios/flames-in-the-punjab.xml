<?xml version="1.0" encoding="UTF-8"?>
<scenario id="flames-in-the-punjab" title="Flames in the Punjab: The Village">
  <summary>A Company brigade attacks the Khalsa. A starter for Larry Brom's Sikh Wars rules, on house values.</summary>
  <briefing>The Sikh army stands before a walled village, with its guns well placed.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="flames-in-the-punjab"/>

  <side id="company" name="Company army">
    <briefing>Drive the enemy off before nightfall.</briefing>
    <player id="company-left" name="Company left"/>
    <player id="company-right" name="Company right"/>
    <command name="Left wing" player="company-left">
      <unit id="c1" name="Queen's Foot" type="foot"/>
      <unit id="c2" name="Bengal sepoys" type="foot"/>
      <unit id="c3" name="Horse artillery" type="guns"/>
    </command>
    <command name="Right wing" player="company-right">
      <unit id="c4" name="Gurkhas" type="foot"/>
      <unit id="c5" name="Light Dragoons" type="horse"/>
    </command>
  </side>

  <side id="sikh" name="Sikh army">
    <briefing>Hold your ground until dark.</briefing>
    <player id="sikh-left" name="Sikh left"/>
    <player id="sikh-right" name="Sikh right"/>
    <command name="Left wing" player="sikh-left">
      <unit id="s1" name="First Regulars" type="foot"/>
      <unit id="s2" name="Second Regulars" type="foot"/>
      <unit id="s3" name="Heavy battery" type="guns"/>
    </command>
    <command name="Right wing" player="sikh-right">
      <unit id="s4" name="Third Regulars" type="foot"/>
      <unit id="s5" name="Gorchurra" type="irregular-horse"/>
    </command>
  </side>
</scenario>
