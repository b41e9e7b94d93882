<?xml version="1.0" encoding="UTF-8"?>
<scenario id="any-rules" title="Any Rules">
  <summary>Your club’s own game, tonight. Type in the units, read your own charts, and let Guidon keep the rosters, the turn and the log.</summary>
  <rules extends="any-rules"/>

  <side id="red" name="Red"/>
  <side id="blue" name="Blue"/>
</scenario>
