<?xml version="1.0" encoding="UTF-8"?>
<rules id="flames-in-the-punjab" name="Flames in the Punjab" extends="brom-morale">
  <about>The Sikh Wars. A unit's morale is its player's secret.</about>
  <book id="flames-in-the-punjab"/>
  <change part="stat" id="weapon" default="musket"/>
  <type id="irregular-horse" label="Irregular horse" figures="12" base="2" house="yes">
    <value of="weapon" is="hand"/>
    <value of="formation" is="mass"/>
    <value of="mounted" is="yes"/>
  </type>
</rules>
