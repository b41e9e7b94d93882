<?xml version="1.0" encoding="UTF-8"?>
<rules id="chassepot-needlegun" name="Chassepot &amp; Needlegun" extends="brom-bases">
  <about>The war of 1870. A unit's morale is its player's secret, and is tested when fire takes a whole base.</about>
  <book id="chassepot-needlegun"/>

  <remove part="weapon" id="musket"/>
  <weapon id="rifle" label="Needlegun"/>
  <weapon id="chassepot" label="Chassepot"/>
  <weapon id="breechloader" label="Breech-loading gun"/>
  <formula id="can-attack" is="not unit.disordered and unit.weapon is not breechloader"/>

  <chart id="reach" label="Longest range" house="yes" distances="cells" min="0" max="1000"
         text="{row}: longest range {value}.">
    <heading label="Weapon"/>
    <row id="chassepot">    30 </row>
    <row id="rifle">        18 </row>
    <row id="carbine">      15 </row>
    <row id="gun">          48 </row>
    <row id="breechloader"> 60 </row>
    <row id="hand">          0 </row>
  </chart>
  <chart id="fire-chart" label="Fire" house="yes" min="0" max="100" help="Short range is up to half the longest.">
    <heading label="Weapon"/>
    <column id="dice" label="D6 for four figures" text="{row}: {value} D6 for every four figures."/>
    <column id="short" label="Hits from, at short range" text="{row} at short range: the basic score is {value}."/>
    <column id="long" label="Hits from, at long range" text="{row} at long range: the basic score is {value}."/>
    <row id="chassepot">    1 4 5 </row>
    <row id="rifle">        1 4 5 </row>
    <row id="carbine">      1 5 6 </row>
    <row id="gun">          4 4 5 </row>
    <row id="breechloader"> 6 4 5 </row>
    <row id="hand">         0 6 6 </row>
  </chart>

  <!-- Worked examples -->

  <example id="outranged" label="The chassepot outranges the needlegun" phase="fire">
    <unit type="foot" figures="8" weapon="chassepot"/>
    <enemy type="foot" weapon="rifle"/>
    <do procedure="fire" unit="unit" target="enemy" range="24" rolls="5 4"/>
    <expect hits="1"/>
    <do procedure="fire" unit="enemy" target="unit" range="24"/>
    <expect refused="out of range"/>
  </example>
</rules>
