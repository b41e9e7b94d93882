<?xml version="1.0" encoding="UTF-8"?>
<!-- A small colonial game, written to be played and copied. It shows a deck of leaders' cards,
     a card that is kept in hand, an interrupt, a reaction, and wounded who must be carried. -->
<rules id="frontier-column" name="Frontier Column" version="2" distance="in">
  <about>A colonial skirmish for a dozen figures to a unit. Cards say which leader acts, and no one
    knows when the turn will end. Regulars shoot better, but must carry their wounded.</about>
  <credit>Written for Guidon. It is no published game.</credit>

  <option id="last-turn" label="Last turn" default="8" min="1" max="30"/>

  <weapon-stat id="range" label="Range" type="distance"/>
  <weapon-stat id="short" label="Short range" type="distance"/>
  <weapon id="breechloader" label="Breechloader" range="20" short="10"/>
  <weapon id="long-musket" label="Long musket" range="24" short="4"/>
  <weapon id="sword" label="Sword"/>

  <stat id="weapon" label="Weapon" default="sword" carries="yes"/>
  <stat id="nerve" label="Nerve" max="12" carries="yes"/>
  <stat id="rank" label="Rank" max="4" carries="yes" help="How many units act on his card."/>
  <stat id="carried" label="Carrying" help="Each wounded man takes a bearer out of the fight."/>
  <stat id="abandoned" of="side" label="Wounded left behind"/>
  <stat id="lulls" of="game" label="Lulls" lasts="turn" quiet="yes"/>
  <state id="regular" label="Regulars" carries="yes" quiet="yes"/>
  <state id="shaken" label="Shaken" news="bad" help="It cannot charge, and fires at -1."/>
  <state id="ready" label="Standing ready" news="good" lasts="turn" help="It may fire at an enemy who moves."/>
  <state id="hurt" label="Wounded leader" news="bad" help="He has lost a rank. The next hit kills him."/>

  <type id="regulars" label="Regulars" figures="12">
    <value of="weapon" is="breechloader"/> <value of="nerve" is="8"/> <value of="regular" is="yes"/>
  </type>
  <type id="marksmen" label="Marksmen" figures="10">
    <value of="weapon" is="long-musket"/> <value of="nerve" is="7"/>
  </type>
  <type id="swordsmen" label="Swordsmen" figures="12"><value of="nerve" is="7"/></type>
  <type id="commander" label="Commander" figures="1" leader="yes"><value of="rank" is="3"/></type>
  <type id="officer" label="Second in command" figures="1" leader="yes"><value of="rank" is="2"/></type>

  <!-- The deck is worked out at each draw, so a leader who falls takes his card with him. -->
  <deck id="cards" label="Cards">
    <token id="leader" label="Leader" for="leader" help="Units of his command act, one for each rank."/>
    <token id="free" label="Free hand" for="side" count="2" help="Any one unit acts."/>
    <token id="luck" label="Lucky break" for="side" keep="yes"
           help="Keep it. Play it at any time to let one unit act at once."/>
    <token id="lull" label="Lull" count="2" help="The second lull ends the turn.">
      <add what="lulls" amount="1"/>
      <end-turn when="lulls is 2"/>
    </token>
  </deck>

  <!-- With "units", each unit has one go in the turn, and takes it by doing anything below. -->
  <phase id="action" label="Action" deck="cards" units="max(active-unit.rank, 1)"
         help="Cards say who acts. A unit may move, then fire or charge, once in a turn."/>

  <formula id="fighting" is="max(unit.figures - unit.carried, 0)"/>

  <procedure id="move" label="Move" key="m" phase="action" once="go" weight="4">
    <input id="unit"/>
    <require that="not unit.leader" text="A leader moves with the unit that he joins."/>
    <require that="not unit.used-fire" text="{unit} has fired or charged already."/>
    <roll id="inches" label="Move" dice="if(unit.regular, 2, 3)">
      <modifier id="rough" label="Rough ground" add="-2"/>
      <modifier label="Carrying wounded" when="unit.carried" add="-2"/>
    </roll>
    <report id="inches" label="Move" is="max(inches, 1)"/>
    <may-move who="unit" distance="max(inches, 1)"/>
    <say as="table">{unit} may move {distance(max(inches, 1))}.</say>
  </procedure>

  <procedure id="fire" label="Fire" text="{unit} fires at {target}, {distance(range)} away" key="f"
             phase="action" once="go" weight="10">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" likely-max="20"/>
    <require that="unit.weapon is not sword" text="{unit} has nothing to fire."/>
    <require that="not target.leader" text="A leader is hit only with the unit that he has joined."/>
    <require that="range at most unit.weapon.range" text="{target} is out of range."/>
    <pool id="hits" label="Fire" dice="up(unit.fighting / 2)" at-least="5" hardest="6">
      <modifier label="Short range" when="range at most unit.weapon.short" add="1"/>
      <modifier id="cover" label="Target in cover" add="-1"/>
      <modifier label="Moved" when="unit.used-move" add="-1"/>
      <modifier label="Shaken" when="unit.shaken" add="-1"/>
    </pool>
    <report id="hits" label="Hits"/>
    <call procedure="suffer" unit="target"/>
    <call procedure="test-nerve" unit="target" when="hits at least 3"/>
  </procedure>

  <!-- "counts-as" makes a unit choose between firing, charging, standing ready and tending. -->
  <procedure id="charge" label="Charge" text="{unit} charges {target}" key="c"
             phase="action" once="go" counts-as="fire" weight="4">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy"/>
    <input id="range" label="Range" type="distance" likely-max="18"/>
    <require that="not unit.leader and not target.leader" text="A leader fights only with the unit that he has joined."/>
    <require that="not unit.shaken" text="{unit} is shaken."/>
    <roll id="reach" label="Charge" dice="2"/>
    <if when="reach below range">
      <report id="won" label="Charge wins" is="no"/>
      <say as="table">{unit} falls short, and moves {distance(reach)}.</say>
      <finish/>
    </if>
    <pool id="dealt" label="Attackers" dice="up(unit.fighting / 2) + unit.joined.rank" at-least="5">
      <modifier label="Swords" when="unit.weapon is sword" add="1"/>
      <modifier id="wall" label="Target behind a wall" add="-1"/>
    </pool>
    <call id="taken" procedure="strike-back" unit="target"/>
    <report id="won" label="Charge wins" is="dealt above taken"/>
    <call procedure="suffer" unit="target" hits="dealt"/>
    <call procedure="suffer" unit="unit" hits="taken"/>
    <call procedure="fall-back" unit="if(dealt above taken, target, unit)"/>
  </procedure>

  <routine id="strike-back">
    <input id="unit"/>
    <pool id="hits" label="Defenders" dice="up(unit.fighting / 2) + unit.joined.rank" at-least="5"/>
    <finish with="hits"/>
  </routine>

  <procedure id="stand-ready" label="Stand ready" key="s" phase="action" once="go" counts-as="fire" weight="1">
    <input id="unit"/>
    <require that="unit.weapon is not sword" text="{unit} has nothing to fire."/>
    <set what="unit.ready" to="yes" quiet="yes"/>
    <say as="table">Mark {unit} as standing ready.</say>
  </procedure>

  <!-- A reaction: it is offered to the other side just after a move. -->
  <procedure id="snap-fire" label="Snap fire" key="p" reacts-to="move">
    <input id="unit"/>
    <input id="range" label="Range" type="distance" likely-max="20"/>
    <require that="unit.ready" text="{unit} is not standing ready."/>
    <set what="unit.ready" to="no" quiet="yes"/>
    <call procedure="fire" target="provoker"/>
  </procedure>

  <procedure id="tend" label="Tend the wounded" key="t" phase="action" once="go" counts-as="fire" weight="1">
    <input id="unit"/>
    <require that="unit.carried" text="{unit} carries no wounded."/>
    <pool id="mended" label="Back on their feet" dice="unit.carried" at-least="5"/>
    <report id="mended" label="Back on their feet"/>
    <recover who="unit" figures="mended" as="wounded"/>
    <call procedure="carry" more="-mended"/>
  </procedure>

  <procedure id="abandon" label="Leave the wounded" key="w" weight="1">
    <input id="unit"/>
    <require that="unit.carried" text="{unit} carries no wounded."/>
    <say as="event">{unit} leaves {unit.carried} wounded behind.</say>
    <add what="unit.side.abandoned" amount="unit.carried" quiet="yes"/>
    <clear what="unit.carried"/>
  </procedure>

  <procedure id="lead" label="Join a unit" key="j" phase="action" once="go" weight="2">
    <input id="unit"/>
    <input id="friend" label="Joins" type="friend"/>
    <require that="unit.leader and not friend.leader" text="Only a leader joins a unit."/>
    <join who="unit" with="friend"/>
  </procedure>

  <procedure id="rally" label="Rally" key="r" phase="action" once="go">
    <input id="unit"/>
    <require that="unit.shaken" text="{unit} is not shaken."/>
    <call id="steady" procedure="nerve-roll"/>
    <report id="steady" label="Rallies"/>
    <set what="unit.shaken" to="no" when="steady" quiet="yes"/>
    <say as="table" when="steady">{unit} rallies: take off its shaken marker.</say>
    <say when="not steady">{unit} is still shaken.</say>
  </procedure>

  <!-- With no "phase" it can be used in anyone's go. Next then returns to the go that it broke into. -->
  <procedure id="seize" label="Play a lucky break" key="l" weight="2">
    <input id="unit"/>
    <require that="unit.side.holds-luck" text="The hand of {unit.side} has no lucky break."/>
    <require that="not unit.leader and not unit.acted and unit is not active-unit"
             text="A lucky break is for a unit that has yet to act."/>
    <play deck="cards" from="unit.side" card="luck"/>
    <interrupt who="unit" uses-go="yes"/>
  </procedure>

  <routine id="suffer">
    <input id="unit"/>
    <input id="hits"/>
    <finish when="hits is 0"/>
    <let id="leader" is="unit.joined"/>
    <pool id="killed" label="Killed outright" dice="min(hits, unit.figures)" at-least="5"/>
    <let id="wounded" is="min(hits, unit.figures) - killed"/>
    <lose who="unit" figures="killed"/>
    <lose who="unit" figures="wounded" as="wounded"/>
    <call procedure="carry" more="wounded" when="unit.regular and wounded"/>
    <call procedure="abandon" when="unit.carried and unit.figures is 0"/>
    <test id="safe" label="The leader escapes" at-least="2" when="leader"/>
    <if when="leader.hurt and not safe">
      <lose who="leader" figures="1"/>
    </if>
    <else when="leader and not safe">
      <set what="leader.hurt" to="yes" quiet="yes"/>
      <add what="leader.rank" amount="-1" quiet="yes"/>
      <say as="event">{leader} is wounded, and loses a rank.</say>
    </else>
  </routine>

  <routine id="carry">
    <input id="unit"/>
    <input id="more"/>
    <add what="unit.carried" amount="more" quiet="yes"/>
    <say when="unit.carried">{unit} carries {unit.carried} wounded.</say>
    <clear what="unit.carried" when="not unit.carried"/>
  </routine>

  <routine id="nerve-roll">
    <input id="unit"/>
    <test id="steady" label="Nerve" dice="2" at-most="unit.nerve">
      <modifier label="A leader is with it" when="unit.joined" add="2"/>
      <modifier label="Half its figures are lost" when="unit.lost at least unit.figures" add="-2"/>
    </test>
    <finish with="steady"/>
  </routine>

  <routine id="test-nerve">
    <input id="unit"/>
    <finish when="not unit.in-play"/>
    <call id="steady" procedure="nerve-roll"/>
    <call procedure="fall-back" when="not steady"/>
  </routine>

  <routine id="fall-back">
    <input id="unit"/>
    <finish when="not unit.in-play"/>
    <if when="unit.shaken">
      <say as="event">{unit} breaks and runs.</say>
      <call procedure="abandon" when="unit.carried"/>
      <lose who="unit" figures="unit.figures" as="fled"/>
    </if>
    <else>
      <set what="unit.shaken" to="yes" quiet="yes"/>
      <say as="table">{unit} falls back {distance(6)}: mark it as shaken.</say>
    </else>
  </routine>

  <formula id="cost" of="side" is="min(100, nearest(100 * (side.lost + side.abandoned) / max(side.strength, 1)))"/>
  <victory id="broken" label="Breaking point" loses="side.cost at least 60"
           text="{side}: losses {side.cost}%, broken at 60%"/>
  <victory id="dusk" label="Nightfall" when="turn at least last-turn" score="-side.cost"/>

  <how-to id="move">
    <dice>Regulars move 2D6 inches, and others 3D6.</dice>
  </how-to>
  <how-to id="fire">
    <dice>Roll a D6 for every two figures, not counting bearers. 5 or more hits, and a 6 always hits.</dice>
    <results>Roll again for each hit: 5 or 6 kills, and less wounds. A leader with the unit is hit on a 1 of one more die. Three hits bring a test of nerve.</results>
  </how-to>
  <how-to id="charge">
    <dice>The charge must reach on 2D6 inches. Both units then roll a D6 for every two figures, and one for each rank of a leader. 5 or more hits, as in firing.</dice>
    <results>The charge wins if it makes more hits. The loser falls back {distance(6)}, shaken, or runs if it was shaken already.</results>
  </how-to>
  <how-to id="rally">
    <dice>To test nerve, roll the unit's nerve or less on 2D6.</dice>
    <results>A shaken unit that passes rallies. A unit that fails under fire falls back as from a charge.</results>
  </how-to>
  <how-to id="stand-ready">
    <results>Instead of firing, a unit may wait. It then fires once at an enemy who has just moved.</results>
  </how-to>
  <how-to id="tend">
    <dice>Roll a D6 for each man carried. On 5 or more he fights again.</dice>
    <results>A wounded man who is left behind counts as two lost.</results>
  </how-to>

  <example id="volley" label="Regulars must carry their wounded">
    <unit id="rifles" type="regulars"/>
    <enemy id="snipers" type="marksmen"/>
    <do procedure="fire" unit="snipers" target="rifles" range="12" rolls="6 5 1 2 3 6 2"/>
    <expect hits="2"/>
    <expect of="rifles" figures="10" carried="1" fighting="9"/>
  </example>
  <example id="charge" label="A charge that falls short">
    <unit id="swords" type="swordsmen"/>
    <enemy id="rifles" type="regulars"/>
    <do procedure="charge" unit="swords" target="rifles" range="8" rolls="3 4"/>
    <expect won="no"/>
  </example>
  <example id="lulls" label="The second lull ends the turn">
    <unit id="rifles" type="regulars"/>
    <enemy id="snipers" type="marksmen"/>
    <do procedure="next" draws="lull"/>
    <do procedure="next" draws="lull"/>
    <expect says="The turn is over"/>
  </example>
</rules>
