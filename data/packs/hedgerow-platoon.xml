<?xml version="1.0" encoding="UTF-8"?>
<!-- A small platoon game of Guidon's own, to play and to copy. It shows a bag of order dice, a
     die as a unit's quality, weapons with keywords, and a chain of rolls whose odds are exact. -->
<rules id="hedgerow-platoon" name="Hedgerow Platoon" distance="in" version="2">
  <about>A platoon a side. A bag of dice says who acts, and fire pins more men than it kills.</about>

  <option id="turns" label="Turns of daylight" default="6" min="2" max="30"/>

  <!-- Green troops roll a D6, trained a D8 and veterans a D10. -->
  <stat id="quality" label="Quality" type="dice" default="D8" carries="yes"/>
  <stat id="weapons" label="Weapons" holds="weapons" carries="yes"/>
  <stat id="pins" label="Pins" default="0" max="12" boxes="yes" track="8"/>
  <state id="down" label="Heads down" lasts="turn"/>

  <keyword id="handy" label="Handy" help="No penalty for moving. Its unit re-rolls misses in an assault."/>
  <keyword id="crewed" label="Crewed" help="Cannot move and fire."/>
  <keyword id="rapid" label="Rapid" help="Each 6 to hit rolls another die."/>
  <keyword id="blast" label="Blast" help="Any hit adds another pin, and the target saves as if in the open."/>

  <weapon-stat id="range" label="Range" type="distance"/>
  <weapon-stat id="shots" label="Shots" type="dice"/>
  <weapon id="rifle" label="Rifle" range="24" shots="1"/>
  <weapon id="smg" label="Submachine gun" range="10" shots="2" keywords="handy"/>
  <weapon id="lmg" label="Light machine gun" range="32" shots="3" keywords="rapid"/>
  <weapon id="hmg" label="Heavy machine gun" range="40" shots="6" keywords="rapid, crewed"/>
  <weapon id="mortar" label="Mortar" range="48" shots="D3+2" keywords="blast, crewed"/>

  <!-- The weapons that are listed first are the last to be left without a man. -->
  <type id="rifles" label="Rifle section" figures="8"><value of="weapons" is="lmg, 7 rifle"/></type>
  <type id="raiders" label="Assault section" figures="6"><value of="weapons" is="6 smg"/></type>
  <type id="gun-team" label="Machine-gun team" figures="3"><value of="weapons" is="hmg"/></type>
  <type id="mortar-team" label="Mortar team" figures="3"><value of="weapons" is="mortar"/></type>
  <type id="hq" label="Platoon HQ" figures="3"><value of="weapons" is="smg, 2 rifle"/></type>

  <chart id="saves-on" label="Score to save" text="">
    <heading label="Cover"/>
    <row id="open" label="In the open">4</row>
    <row id="hedge" label="Hedge or wood">3</row>
    <row id="wall" label="Wall or house">2</row>
  </chart>

  <!-- The bag holds a die of its side's colour for each unit that has yet to act. -->
  <bag id="bag" label="Order dice">
    <token id="die" label="Order die" for="side" per="unit"/>
  </bag>
  <phase id="orders" label="Orders" deck="bag" units="1"
         help="For each die drawn, one unit runs, fires, assaults or rallies."/>

  <routine id="pin">
    <input id="unit"/>
    <input id="pins"/>
    <add what="unit.pins" amount="pins" quiet="yes"/>
    <say as="table">Pins on {unit}: now {unit.pins}.</say>
  </routine>

  <!-- Every action but a rally begins here. The box to tick shows on each of their forms. -->
  <procedure id="obey" label="Order test" offered="no" weight="0">
    <input id="unit"/>
    <finish when="not unit.pins" with="yes"/>
    <test id="obeys" label="Order test" die="unit.quality" at-least="2 + unit.pins"
          passes-on="unit.quality.sides">
      <modifier id="hq" label="Platoon HQ within 8″" add="2"/>
    </test>
    <call procedure="pin" pins="-1" when="obeys"/>
    <if when="not obeys">
      <set what="unit.down" to="yes" quiet="yes"/>
      <say as="table">{unit} goes to ground.</say>
      <say as="table" when="obeys.natural is 1">First it falls back {distance(6)}.</say>
    </if>
    <finish with="obeys"/>
  </procedure>

  <procedure id="fire" label="Fire" key="f" phase="orders" once="turn" weight="9" text="{unit} fires at {target}">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" likely-max="24"/>
    <input id="cover" label="Cover" default="hedge">
      <choice id="open" label="In the open"/>
      <choice id="hedge" label="Hedge or wood"/>
      <choice id="wall" label="Wall or house"/>
    </input>
    <input id="moved" label="Moves up to 6″ first" type="switch"/>
    <require that="any(w in unit.weapons where range at most w.range)" text="{target} is out of range."/>
    <require when="moved" that="any(w in unit.weapons where not w.crewed)" text="{unit} cannot move and fire."/>
    <call id="obeys" procedure="obey"/>

    <!-- A name from above a loop keeps its value, so the loop can add up. -->
    <let id="hits" is="0"/>
    <let id="idle" is="unit.figures"/>
    <each id="w" in="unit.weapons.kinds" when="obeys" where="range at most w.range and not (moved and w.crewed)">
      <let id="men" is="min(idle, count(x in unit.weapons where x is w))"/>
      <let id="idle" is="idle - men"/>
      <roll id="shots" label="Shots" dice="men" die="w.shots" text="Shots: {w}"/>
      <pool id="struck" label="To hit" text="To hit: {w}" dice="shots" at-least="5" passes-on="6" explode="if(w.rapid, 6, 0)">
        <modifier label="Within half range" when="range at most w.range / 2" add="1"/>
        <modifier label="Moved" when="moved and not w.handy" add="-1"/>
        <modifier label="Target’s heads down" when="target.down" add="-1"/>
      </pool>
      <let id="hits" is="hits + struck"/>
    </each>
    <let id="blast" is="any(w in unit.weapons where w.blast)"/>
    <save id="killed" label="Saves" dice="hits" at-least="if(blast, saves-on(open), saves-on(cover))"/>
    <report id="killed" label="Casualties"/>
    <let id="pinned" is="if(hits, 1 + (hits at least 4) + blast, 0)"/>
    <say when="obeys and not hits">No effect.</say>
    <lose who="target" figures="killed"/>
    <call procedure="suffer" unit="target" pins="pinned" bled="killed above 0"/>
    <report id="breaks" label="Target is lost" is="not target.in-play"/>
    <report id="pinned" label="Pins"/>
  </procedure>

  <routine id="suffer" label="Nerve test">
    <input id="unit"/>
    <input id="pins"/>
    <input id="bled" type="switch"/>
    <finish when="not unit.in-play"/>
    <call procedure="pin" when="pins"/>
    <finish when="not bled or unit.figures above unit.lost"/>
    <test id="holds" label="Nerve test" die="unit.quality" at-least="unit.pins" fails-on="1"/>
    <remove when="not holds" who="unit"/>
  </routine>

  <procedure id="run" label="Run" key="m" phase="orders" once="turn" counts-as="fire" weight="2">
    <input id="unit"/>
    <call id="obeys" procedure="obey"/>
    <roll id="inches" label="Run" die="2D6+4" when="obeys"/>
    <report id="inches" label="Inches"/>
    <may-move when="obeys" who="unit" distance="inches"/>
    <say as="table" when="obeys">{unit} may move {distance(inches)}.</say>
  </procedure>

  <procedure id="assault" label="Assault" key="a" phase="orders" once="turn" counts-as="fire" weight="2"
             text="{unit} assaults {target}">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy"/>
    <input id="range" label="Range" type="distance" likely-max="8"/>
    <require that="not any(w in unit.weapons where w.crewed)" text="A weapon’s crew cannot assault."/>
    <require that="range at most 8" text="{target} is out of range."/>
    <call id="obeys" procedure="obey"/>
    <report id="won" label="The assault succeeds" is="no" when="not obeys"/>
    <finish when="not obeys"/>

    <!-- The fight goes on until one side has had the better of a round. -->
    <repeat times="50" until="dealt is not taken or not unit.in-play or not target.in-play">
      <pool id="dealt" label="Attacker" dice="unit.figures" die="unit.quality" at-least="6"
            reroll="misses" reroll-if="all(w in unit.weapons where w.handy)"/>
      <pool id="taken" label="Defender" dice="target.figures" die="target.quality" at-least="6"
            reroll="misses" reroll-if="all(w in target.weapons where w.handy)">
        <modifier label="A die fewer for each pin" when="target.pins" add="-target.pins" to="dice"/>
        <modifier id="dug-in" label="Defender behind a wall" add="1"/>
      </pool>
      <lose who="target" figures="dealt"/>
      <lose who="unit" figures="taken"/>
    </repeat>
    <let id="won" is="unit.in-play and (dealt above taken or not target.in-play)"/>
    <report id="won" label="The assault succeeds"/>
    <let id="loser" is="if(won, target, unit)"/>
    <call procedure="suffer" unit="loser" pins="2" bled="yes"/>
    <say as="table" when="loser.in-play">{loser} falls back {distance(6)}.</say>
  </procedure>

  <procedure id="rally" label="Rally" key="r" phase="orders" once="turn" counts-as="fire">
    <input id="unit"/>
    <require that="unit.pins" text="{unit} has no pins."/>
    <roll id="heart" label="Rally" die="unit.quality">
      <modifier id="hq" label="Platoon HQ within 8″" add="2"/>
    </roll>
    <let id="shed" is="min(up(heart / 2), unit.pins)"/>
    <report id="shed" label="Pins removed"/>
    <call procedure="pin" pins="-shed"/>
  </procedure>

  <!-- A reaction is open to any unit at any time. This one takes the unit's die out of the bag. -->
  <procedure id="duck" label="Heads down" key="h" phase="orders" reaction="yes" once="turn" counts-as="fire"
             weight="1" help="A unit that is about to be shot at may give up its go.">
    <input id="unit"/>
    <set what="unit.down" to="yes" quiet="yes"/>
    <end-go who="unit"/>
    <say as="table">{unit} goes to ground.</say>
  </procedure>

  <state id="spent" label="Spent" of="side" news="bad"/>
  <break-point id="platoon" of="side" at="up(side.all-troops * 2 / 3)" state="spent"/>
  <victory id="spent" label="A platoon is spent" loses="side.spent"/>
  <victory id="night" label="Night falls" when="turn at least turns" score="side.score"/>

  <how-to id="obey">
    <dice>Before it runs, fires or assaults, a unit with pins rolls its Quality die. It needs 2 more than its pins, and the highest face always passes.</dice>
    <results>If it passes it loses a pin and acts. Otherwise its heads are down for the turn, and on a 1 it also falls back {distance(6)}.</results>
  </how-to>
  <how-to id="nightfall" procedure="obey">
    <results>Night falls at the end of turn {turns}.</results>
  </how-to>
  <how-to id="fire">
    <dice>Each man fires one weapon, with a D6 for each shot. A 5 or 6 hits, and a 6 always does. The target then rolls a D6 to save each hit.</dice>
    <results>Each failed save takes a figure. Any hit adds a pin, and four hits add another.</results>
    <results>A unit that loses a figure and is at half strength or less rolls its Quality die. It is lost on a 1, or on less than its pins.</results>
  </how-to>
  <how-to id="run">
    <dice>The unit moves up to 2D6+4 inches.</dice>
  </how-to>
  <how-to id="assault">
    <dice>From within {distance(8)}, both units roll their Quality die for each figure. Each 6 or more takes a figure. Fight again after a tie.</dice>
    <results>The loser takes two pins, tests as if it had been shot at, and falls back {distance(6)}.</results>
  </how-to>
  <how-to id="rally">
    <dice>Roll the unit’s Quality die, and remove half as many pins, rounding up.</dice>
  </how-to>
  <how-to id="duck">
    <results>A unit that has yet to act may put its head down at any time. It is then harder to hit, but its die leaves the bag.</results>
  </how-to>

  <example id="burst" label="A section fires, and a 6 rolls again">
    <unit id="section" type="rifles" figures="3"/>
    <enemy id="foe" type="rifles"/>
    <do procedure="fire" unit="section" target="foe" range="14" rolls="6 4 1 5  5 4  1 2 3 6"/>
    <expect killed="2" pinned="2"/>
    <expect of="foe" figures="6" pins="2"/>
  </example>

  <example id="pinned" label="Green troops under fire will not move">
    <unit id="section" type="rifles" quality="D6" pins="3"/>
    <enemy id="foe" type="rifles"/>
    <do procedure="run" unit="section" rolls="4"/>
    <expect inches="0"/>
    <expect of="section" down="yes" pins="3"/>
  </example>

  <example id="rush" label="An assault goes to a second round">
    <unit id="section" type="rifles" figures="3"/>
    <enemy id="foe" type="gun-team" pins="1"/>
    <do procedure="assault" unit="section" target="foe" range="5" rolls="7 2 1  6 3  8 1  2  2"/>
    <expect won="yes"/>
    <expect that="not foe.in-play"/>
  </example>
</rules>
