<?xml version="1.0" encoding="UTF-8"?>
<!-- A house rule for a pack. Give it to `guidon-cli new` as an overlay. -->
<rules id="hot-barrels" name="800 Fighting Englishmen, with hot barrels" extends="800-fighting-englishmen">
  <ruling id="hot-barrels" label="Hot barrels">A club rule: a unit that fires in two turns running is less accurate in the second.</ruling>

  <state id="hot" label="Hot barrels"/>
  <state id="fired" label="Has fired" lasts="turn" quiet="yes"/>
  <modifier id="hot" procedure="volley" step="hits" label="Hot barrels" when="unit.hot" add="-2"/>

  <routine id="when-fired-on">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <set what="unit.fired" to="yes"/>
    <call procedure="run-off" unit="target" when="target.routed and target.in-play"/>
  </routine>

  <at id="cool-down" end="turn">
    <each-unit><set what="unit.hot" to="unit.fired and not unit.hot"/></each-unit>
  </at>
</rules>
