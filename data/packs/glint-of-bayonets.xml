<?xml version="1.0" encoding="UTF-8"?>
<rules id="glint-of-bayonets" name="A Glint of Bayonets" extends="brom-morale">
  <about>Muskets and cold steel. A unit's morale is its player's secret.</about>
  <book id="glint-of-bayonets"/>
  <change part="stat" id="weapon" default="musket"/>
</rules>
