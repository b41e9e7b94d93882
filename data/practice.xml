<?xml version="1.0" encoding="UTF-8"?>
<!-- The window's practice game. src/app/help/lessons.c counts on the phase "shooting", and on
     the action "fire" and its two ticks. -->
<scenario id="practice" title="Practice Game">
  <summary>Three units a side meet at a ford. The rules were made up for learning Guidon.</summary>
  <rules id="practice" name="Practice rules" version="2" distance="in">
    <about>A unit rolls one die for every two figures, and each 4 or more takes a figure off the target.</about>

    <type id="infantry" label="Infantry" figures="12"/>

    <phase id="movement" label="Movement" help="The players move their figures on the table."/>
    <phase id="shooting" label="Shooting" help="Each unit may fire once."/>

    <procedure id="fire" label="Fire" key="f" phase="shooting" once="phase" weight="10"
               text="{unit} fires at {target}, at {distance(range)}.">
      <input id="unit"/>
      <input id="target" label="Target" type="enemy"/>
      <input id="range" label="Range" type="distance" likely-max="18"/>
      <input id="masked" label="Friends in the way" type="switch"/>
      <require that="not masked" text="A unit may not fire through its friends."/>
      <require that="range at most 18" text="A musket carries only {distance(18)}."/>
      <pool id="hits" label="Fire" dice="up(unit.figures / 2)" at-least="4">
        <modifier label="Long range" when="range above 6" add="-1"/>
        <modifier id="cover" label="Target in cover" add="-1"/>
      </pool>
      <report id="hits" label="Hits"/>
      <lose who="target" figures="hits"/>
    </procedure>
  </rules>

  <side id="red" name="Red">
    <unit id="guards" name="Guards" type="infantry"/>
    <unit id="fusiliers" name="Fusiliers" type="infantry"/>
    <unit id="marines" name="Marines" type="infantry"/>
  </side>
  <side id="blue" name="Blue">
    <unit id="grenadiers" name="Grenadiers" type="infantry"/>
    <unit id="volunteers" name="Volunteers" type="infantry"/>
    <unit id="militia" name="Militia" type="infantry"/>
  </side>
</scenario>
