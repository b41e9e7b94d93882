<?xml version="1.0" encoding="UTF-8"?>
<rules id="brom-bases" name="Brom games: morale tested by the base" extends="brom-morale">
  <about>Each unit's own morale, tested after fire only when a whole base has come off.</about>
  <ruling id="bases" label="Whole bases">Losses are counted from the start of the battle, so odd figures carry over. A unit tests when fire brings its losses to another multiple of the figures on a base.</ruling>

  <option id="first-edition" label="Test after any loss" default="no"
          help="As in the first edition: one figure lost to fire is enough for a morale test."/>

  <routine id="calls-for-test">
    <input id="unit"/>
    <input id="lost-before"/>
    <finish when="first-edition" with="unit.lost above lost-before"/>
    <finish with="down(unit.lost / unit.base) above down(lost-before / unit.base)"/>
  </routine>

  <how-to id="fire-morale" procedure="fire">
    <results when="first-edition">A unit that loses a figure tests morale when the phase ends.</results>
    <results when="not first-edition">A unit that loses a whole base tests morale when the phase ends. Odd figures carry over.</results>
  </how-to>

  <!-- Worked examples -->

  <example id="whole-base" label="Three losses bring no test, and a fourth does" phase="fire">
    <unit id="first" type="foot" figures="12"/>
    <unit id="second" type="foot" figures="4"/>
    <enemy type="foot"/>
    <do procedure="fire" unit="first" target="enemy" range="6" rolls="6 6 6"/>
    <expect of="enemy" lost="3" must-test="no"/>
    <do procedure="fire" unit="second" target="enemy" range="6" rolls="6"/>
    <expect of="enemy" lost="4" must-test="yes"/>
  </example>
</rules>
