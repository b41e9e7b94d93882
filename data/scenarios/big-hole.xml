<?xml version="1.0" encoding="UTF-8"?>
<scenario id="big-hole" title="Big Hole, 1877" date="1877-08-09">
  <summary>Gibbon's infantry falls on a Nez Perce camp at dawn, and has to live with what it has
    woken. A card for each stand, and a count of every round.</summary>
  <briefing>Montana Territory, 9 August 1877. Six thin companies of infantry and a band of
    volunteers have reached the Nez Perce lodges on the Big Hole River unseen. The warriors begin
    the fight stunned, and grow fiercer with each turn.</briefing>
  <victory>The Nez Perce win if Colonel Gibbon dies or his EDNA falls to 2, for then the army
    withdraws. Either side wins when the other has no stand left.</victory>

  <rules extends="edna"/>

  <side id="us" name="US Army">
    <briefing>Each man has nine rounds, and no more are coming. Fire in pairs of stands or under a
      leader against men in cover, and keep the Colonel alive.</briefing>
    <unit id="gibbon" number="1" name="Colonel Gibbon" type="commander" card="KS"/>
    <command id="company-a" name="Company A">
      <unit id="a1" number="2" name="Company A, right" type="soldiers" card="AS"/>
      <unit id="a2" number="3" name="Company A, left" type="soldiers" card="2S"/>
      <unit id="a-officer" number="28" name="Company A officer" type="officer"/>
      <unit id="a-nco" number="29" name="Company A NCO" type="nco"/>
    </command>
    <command id="company-d" name="Company D">
      <unit id="d1" number="4" name="Company D, right" type="soldiers" card="3S"/>
      <unit id="d2" number="5" name="Company D, left" type="soldiers" card="4S"/>
      <unit id="d-officer" number="30" name="Company D officer" type="officer"/>
      <unit id="d-nco" number="31" name="Company D NCO" type="nco"/>
    </command>
    <command id="company-f" name="Company F">
      <unit id="f1" number="6" name="Company F, right" type="soldiers" card="5S"/>
      <unit id="f2" number="7" name="Company F, left" type="soldiers" card="6S"/>
      <unit id="f-officer" number="32" name="Company F officer" type="officer"/>
      <unit id="f-nco" number="33" name="Company F NCO" type="nco"/>
    </command>
    <command id="company-g" name="Company G">
      <unit id="g1" number="8" name="Company G, right" type="soldiers" card="7S"/>
      <unit id="g2" number="9" name="Company G, left" type="soldiers" card="8S"/>
      <unit id="g-officer" number="34" name="Company G officer" type="officer"/>
      <unit id="g-nco" number="35" name="Company G NCO" type="nco"/>
    </command>
    <command id="company-i" name="Company I">
      <unit id="i1" number="10" name="Company I, right" type="soldiers" card="9S"/>
      <unit id="i2" number="11" name="Company I, left" type="soldiers" card="10S"/>
      <unit id="i-officer" number="36" name="Company I officer" type="officer"/>
      <unit id="i-nco" number="37" name="Company I NCO" type="nco"/>
    </command>
    <command id="company-k" name="Company K">
      <unit id="k1" number="12" name="Company K, right" type="soldiers" card="JS"/>
      <unit id="k2" number="13" name="Company K, left" type="soldiers" card="QS"/>
      <unit id="k-officer" number="38" name="Company K officer" type="officer"/>
      <unit id="k-nco" number="39" name="Company K NCO" type="nco"/>
    </command>
    <command id="volunteers" name="Volunteers">
      <unit id="scouts1" number="14" name="Scouts 1" type="scouts" card="AC"/>
      <unit id="scouts2" number="15" name="Scouts 2" type="scouts" card="2C"/>
      <unit id="scouts-officer" number="40" name="Scouts' officer" type="officer"/>
    </command>
  </side>

  <side id="nez-perce" name="Nez Perce">
    <briefing>The soldiers are among your families. Time is with you: hold to cover while your
      anger grows and their cartridges run low, then close in.</briefing>
    <unit id="np1" number="16" name="Nez Perce 1" type="warriors" card="AH"/>
    <unit id="np2" number="17" name="Nez Perce 2" type="warriors" card="2H"/>
    <unit id="np3" number="18" name="Nez Perce 3" type="warriors" card="3H"/>
    <unit id="np4" number="19" name="Nez Perce 4" type="warriors" card="4H"/>
    <unit id="np5" number="20" name="Nez Perce 5" type="warriors" card="5H"/>
    <unit id="np6" number="21" name="Nez Perce 6" type="warriors" card="6H"/>
    <unit id="np7" number="22" name="Nez Perce 7" type="warriors" card="7H"/>
    <unit id="np8" number="23" name="Nez Perce 8" type="warriors" card="8H"/>
    <unit id="np9" number="24" name="Nez Perce 9" type="warriors" card="9H"/>
    <unit id="np10" number="25" name="Nez Perce 10" type="warriors" card="10H"/>
    <unit id="np11" number="26" name="Nez Perce 11" type="warriors" card="JH"/>
    <unit id="np12" number="27" name="Nez Perce 12" type="warriors" card="QH"/>
  </side>
</scenario>
