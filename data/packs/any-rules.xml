<?xml version="1.0" encoding="UTF-8"?>
<rules id="any-rules" name="Any Rules" ends="never">
  <about>You read your own rule book. Guidon keeps the rosters, the turn and the log.</about>
  <phase id="play" label="Play"/>

  <!-- Worked examples -->

  <example id="losses" label="Taking three figures off">
    <unit figures="12"/>
    <do procedure="guidon:lose" unit="unit" figures="3"/>
    <expect of="unit" figures="9"/>
  </example>
</rules>
