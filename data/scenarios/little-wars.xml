<?xml version="1.0" encoding="UTF-8"?>
<scenario id="little-wars" title="Little Wars, 1913">
  <summary>H. G. Wells's game of toy soldiers and spring guns, played on the floor against the clock.</summary>
  <briefing>Red and Blue each have 80 infantry, 50 cavalry and four guns, to divide as they like.
    Bring two pieces of string, of two feet and of six inches.</briefing>
  <victory>Clear the field of the enemy, or win as the chosen kind of game says. Victory is worth 100
    points, and every man, gun and prisoner adds to the score.</victory>

  <rules extends="little-wars"/>

  <side id="red" name="Red" colour="red">
    <unit id="red-foot" number="1" name="Red infantry" type="infantry" figures="80"/>
    <unit id="red-horse" number="2" name="Red cavalry" type="cavalry" figures="50"/>
    <unit id="red-gun1" number="3" name="Red gun 1" type="gun"/>
    <unit id="red-gun2" number="4" name="Red gun 2" type="gun"/>
    <unit id="red-gun3" number="5" name="Red gun 3" type="gun"/>
    <unit id="red-gun4" number="6" name="Red gun 4" type="gun"/>
  </side>

  <side id="blue" name="Blue" colour="blue">
    <unit id="blue-foot" number="7" name="Blue infantry" type="infantry" figures="80"/>
    <unit id="blue-horse" number="8" name="Blue cavalry" type="cavalry" figures="50"/>
    <unit id="blue-gun1" number="9" name="Blue gun 1" type="gun"/>
    <unit id="blue-gun2" number="10" name="Blue gun 2" type="gun"/>
    <unit id="blue-gun3" number="11" name="Blue gun 3" type="gun"/>
    <unit id="blue-gun4" number="12" name="Blue gun 4" type="gun"/>
  </side>
</scenario>
