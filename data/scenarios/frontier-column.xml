<?xml version="1.0" encoding="UTF-8"?>
<scenario id="frontier-column" title="Frontier Column: The Wells">
  <summary>A thirsty column fights for the wells in a hill pass. A small game of our own, with leaders' cards and wounded to carry.</summary>
  <briefing>The wells lie in the middle of a table six feet by four, with rocky slopes on both sides. The column enters at one end. The hillmen start on the slopes.</briefing>
  <victory>A force that has lost 60% is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="frontier-column"/>

  <side id="column" name="Column">
    <briefing>Reach the wells, and leave no wounded man behind.</briefing>
    <player id="column-van" name="Major"/>
    <player id="column-rear" name="Lieutenant"/>
    <command id="main-body" name="Main body" player="column-van">
      <unit id="major" name="Major Ashby" type="commander"/>
      <unit id="first" name="First platoon" type="regulars"/>
      <unit id="second" name="Second platoon" type="regulars"/>
    </command>
    <command id="rearguard" name="Rearguard" player="column-rear">
      <unit id="lieutenant" name="Lieutenant Rao" type="officer"/>
      <unit id="third" name="Third platoon" type="regulars"/>
      <unit id="scouts" name="Scouts" type="marksmen"/>
    </command>
  </side>

  <side id="hillmen" name="Hillmen">
    <briefing>The wells are yours. Slow the column with your muskets, then charge it.</briefing>
    <player id="hill-north" name="Chief"/>
    <player id="hill-south" name="Chief's nephew"/>
    <command id="north" name="North slope" player="hill-north">
      <unit id="chief" name="The old chief" type="commander"/>
      <unit id="north-guns" name="Upper village" type="marksmen"/>
      <unit id="north-swords" name="Chief's kinsmen" type="swordsmen"/>
      <unit id="herdsmen" name="Herdsmen" type="swordsmen"/>
    </command>
    <command id="south" name="South slope" player="hill-south">
      <unit id="nephew" name="The nephew" type="officer"/>
      <unit id="south-guns" name="Lower village" type="marksmen"/>
      <unit id="south-swords" name="Young men" type="swordsmen"/>
    </command>
  </side>
</scenario>
