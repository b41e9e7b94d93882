<?xml version="1.0" encoding="UTF-8"?>
<rules id="sound-of-the-guns" name="To the Sound of the Guns" extends="brom-bases">
  <about>Horse, foot and guns in line of battle. A unit's morale is its player's secret, and is tested when fire takes a whole base.</about>
  <book id="sound-of-the-guns"/>
</rules>
