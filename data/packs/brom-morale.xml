<?xml version="1.0" encoding="UTF-8"?>
<rules id="brom-morale" name="Brom games: each unit's own morale" extends="brom-common">
  <about>The common parts, with a morale that is rolled for each unit and known only to its player and the GM.</about>
  <ruling id="morale" label="Hidden morale">Each unit rolls a D6 for its morale before the first turn. A test shows everyone whether it was passed, since the table shows that too, but only its player and the GM see the dice and the number.</ruling>

  <option id="hidden-morale" label="Hidden morale" default="yes"
          help="Only its player and the GM know a unit's morale. Print the rosters and the labels."/>
  <stat id="morale" label="Morale" min="1" max="6" seen-by="player" secret-if="hidden-morale"/>

  <remove part="number" id="morale-needs"/>
  <chart id="morale-chart" label="Morale holds on two D6 up to" house="yes" min="0" max="12"
         text="A unit of morale {row} holds on {value} or less.">
    <heading label="Morale"/>
    <row is="1">  6 </row>
    <row is="2">  7 </row>
    <row is="3">  7 </row>
    <row is="4">  8 </row>
    <row is="5">  9 </row>
    <row is="6"> 10 </row>
  </chart>
  <formula id="nerve" is="morale-chart(unit.morale)"/>

  <how-to id="morale">
    <dice>Roll two D6, and pass on the chart's number for the unit's morale, or less. A minus lowers that number.</dice>
    <results>A unit that fails a morale test is shaken. One that is shaken already routs.</results>
  </how-to>

  <routine id="unit-morale">
    <input id="unit"/>
    <secretly like="unit.morale">
      <roll id="rolled" label="Morale"/>
      <set what="unit.morale" to="rolled" quiet="yes"/>
      <say>{unit} has morale {rolled}.</say>
    </secretly>
  </routine>

  <!-- At every turn, so that units added in mid-game get theirs too. -->
  <at id="roll-morale" start="turn">
    <each-unit all="yes" where="unit.morale is 0"><call procedure="unit-morale"/></each-unit>
  </at>

  <procedure id="roll-morale" label="Roll an army's morale" weight="0"
             help="Rolls afresh for every unit of a side, in roster order. Use it to enter the players' own dice.">
    <input id="army" label="Side" type="side"/>
    <require that="turn is 1 and phase is move" text="Morale is rolled for before the fighting begins."/>
    <each-unit all="yes" of="army"><call procedure="unit-morale"/></each-unit>
  </procedure>

  <!-- Worked examples -->

  <example id="morale" label="The same roll, and two units of different morale">
    <unit id="steady" type="foot" morale="5"/>
    <unit id="raw" type="foot" morale="2"/>
    <do procedure="morale" unit="steady" rolls="4 5"/>
    <expect result="pass"/>
    <do procedure="morale" unit="raw" rolls="4 5"/>
    <expect of="raw" shaken="yes"/>
  </example>
</rules>
