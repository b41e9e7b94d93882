<?xml version="1.0" encoding="UTF-8"?>
<scenario id="chassepot-needlegun" title="Chassepot &amp; Needlegun: The Ridge">
  <summary>Prussian guns against French rifles in 1870. A starter for Larry Brom's rules, on house values.</summary>
  <briefing>A Prussian advance guard finds the French drawn up along a ridge.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="chassepot-needlegun"/>

  <side id="prussian" name="Prussians">
    <briefing>Drive the enemy off before nightfall.</briefing>
    <player id="prussian-left" name="Prussian left"/>
    <player id="prussian-right" name="Prussian right"/>
    <command name="Left wing" player="prussian-left">
      <unit id="p1" name="Grenadiers" type="foot"/>
      <unit id="p2" name="Musketeers" type="foot"/>
      <unit id="p3" name="Krupp battery" type="guns">
        <value of="weapon" is="breechloader"/>
      </unit>
    </command>
    <command name="Right wing" player="prussian-right">
      <unit id="p4" name="Fusiliers" type="foot"/>
      <unit id="p5" name="Uhlans" type="horse"/>
    </command>
  </side>

  <side id="french" name="French">
    <briefing>Hold your ground until dark.</briefing>
    <player id="french-left" name="French left"/>
    <player id="french-right" name="French right"/>
    <command name="Left wing" player="french-left">
      <unit id="f1" name="Line infantry" type="foot">
        <value of="weapon" is="chassepot"/>
      </unit>
      <unit id="f2" name="Chasseurs" type="foot">
        <value of="weapon" is="chassepot"/>
      </unit>
      <unit id="f3" name="Battery" type="guns"/>
    </command>
    <command name="Right wing" player="french-right">
      <unit id="f4" name="Zouaves" type="foot">
        <value of="weapon" is="chassepot"/>
      </unit>
      <unit id="f5" name="Cuirassiers" type="horse"/>
    </command>
  </side>
</scenario>
