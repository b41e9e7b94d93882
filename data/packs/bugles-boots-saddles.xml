<?xml version="1.0" encoding="UTF-8"?>
<rules id="bugles-boots-saddles" name="Bugles, Boots 'n Saddles" extends="brom-common">
  <about>Cavalry and warrior bands on the plains, figure by figure, with the changes of 2005.</about>
  <book id="bugles-boots-saddles"/>
  <ruling id="combat" label="Close combat">Each attacker in contact rolls a die, and so does every defender. The unit that loses more figures tests morale.</ruling>
  <ruling id="open-order" label="Open order">We take the movement dice to be D6.</ruling>
  <ruling id="thirty" label="Standing on foot">The 30% is rounded to the nearest hit, a half going up: 5 hits become 7, 4 become 5, and 1 stays 1.</ruling>
  <ruling id="mixed-arms" label="Mixed weapons">A band's bows and spears are counted at full strength, and its losses are shared among them in proportion. The fire form lets you give the true numbers.</ruling>

  <option id="random-bands" label="Bands of random size" default="no"
          help="Each warrior band rolls for its size in place of having 17 figures."/>

  <remove part="weapon" id="musket"/>
  <weapon id="bow" label="Bow"/>
  <weapon id="spear" label="Spear"/>
  <stat id="bows" label="Bows" min="0" max="1000" carries="yes" help="Figures with bows, at full strength."/>
  <stat id="spears" label="Spears" min="0" max="1000" carries="yes" help="Figures with spears, at full strength."/>
  <state id="pinned" news="bad" label="Pinned" lasts="turn"/>
  <state id="burning" news="bad" label="Burning" help="Whether the trading post burns is the GM's call."/>

  <type id="foot" label="Infantry" figures="20" base="1" house="yes"/>
  <type id="horse" label="Cavalry" figures="12" base="1" house="yes">
    <value of="weapon" is="carbine"/>
    <value of="mounted" is="yes"/>
  </type>
  <change part="type" id="guns" base="1"/>
  <type id="warriors" label="Warrior band" figures="17" base="1">
    <value of="formation" is="open"/>
    <value of="mounted" is="yes"/>
  </type>
  <type id="post" label="Trading post" figures="6" base="1" house="yes"/>

  <reminder id="burning" when="unit.burning" text="{unit} is burning."/>

  <number id="band-dice" label="Random band: D6 rolled" value="2" house="yes" min="0" max="20" when="random-bands"/>
  <number id="band-plus" label="Random band: figures added" value="10" house="yes" min="0" max="100" when="random-bands"/>
  <at id="band-sizes" start="battle">
    <each-unit all="yes" when="random-bands" where="unit.type is warriors">
      <roll id="size" label="Size of the band" dice="band-dice" plus="band-plus"/>
      <let id="usual" since="2" is="max(unit.figures, 1)"/>
      <resize who="unit" figures="size"/>
      <if when="unit.bows + unit.spears above 0 and unit.figures is not usual">
        <set what="unit.bows" to="nearest(unit.bows * unit.figures / usual)" quiet="yes" when="unit.bows above 0"/>
        <set what="unit.spears" to="min(nearest(unit.spears * unit.figures / usual), unit.figures - unit.bows)"
             quiet="yes" when="unit.spears above 0"/>
        <say as="table">Of these, {unit.bows} have bows and {unit.spears} spears.</say>
      </if>
    </each-unit>
  </at>

  <!-- Movement -->

  <formula id="can-move" is="not unit.pinned and unit.type is not post"/>

  <chart id="move-dice" label="Movement: D6 rolled" house="yes" min="0" max="20"
         text="{row}, {column}: a move is {value} D6.">
    <column id="no" label="On foot"/> <column id="yes" label="Mounted"/>
    <row id="line">            2 3 </row>
    <row id="column">          2 4 </row>
    <row id="open" house="no"> 1 2 </row>
    <row id="mass">            2 3 </row>
  </chart>
  <chart id="move-plus" label="Movement: added to the dice" house="yes" distances="cells" min="0" max="100" text="">
    <column id="no" label="On foot"/> <column id="yes" label="Mounted"/>
    <row id="line">            0 0 </row>
    <row id="column">          2 0 </row>
    <row id="open" house="no"> 5 5 </row>
    <row id="mass">            1 2 </row>
  </chart>

  <procedure id="who-first" label="Who goes first" key="w" phase="move" reaction="yes" weight="1"
             text="{unit} and {target} act at once"
             help="For opposing units that act at the same moment of the phased cavalry move.">
    <input id="unit"/>
    <input id="target" label="Opponent" type="enemy"/>
    <opposed id="margin" label="The lower roll goes first" ties="reroll">
      <roll id="own" label="First unit"/>
      <roll id="other" label="Opponent"/>
    </opposed>
    <report id="result" label="Result" is="if(margin below 0, 'first', 'second')"/>
    <say as="table">{if(margin below 0, unit, target)} goes first.</say>
  </procedure>

  <procedure id="mount" label="Mount or dismount" key="h" phase="move" weight="1">
    <input id="unit"/>
    <require that="unit.type is horse or unit.type is warriors" text="{unit} has no horses."/>
    <set what="unit.mounted" to="not unit.mounted" quiet="yes"/>
    <say as="table" when="unit.mounted">Put {unit} in the saddle.</say>
    <say as="table" when="not unit.mounted">Put {unit} on foot.</say>
    <set what="unit.moved" to="yes"/>
  </procedure>

  <routine id="form-up">
    <input id="unit"/>
    <set what="unit.formation" to="mass" when="unit.type is warriors"/>
  </routine>

  <routine id="when-charged">
    <input id="target" type="unit"/>
    <set what="target.pinned" to="yes" quiet="yes" when="target.moved"/>
    <say when="target.moved">{target} is pinned.</say>
    <say as="table" when="target.moved">Mark {target} as pinned.</say>
    <say when="not target.moved">{target} has not moved yet, so it is not pinned.</say>
  </routine>

  <!-- Fire -->

  <chart id="reach" label="Longest range" house="yes" distances="cells" min="0" max="1000"
         text="{row}: longest range {value}.">
    <heading label="Weapon"/>
    <row id="rifle">   24 </row>
    <row id="carbine"> 20 </row>
    <row id="bow">     12 </row>
    <row id="spear">    4 </row>
    <row id="gun">     48 </row>
    <row id="hand">     0 </row>
  </chart>
  <chart id="fire-chart" label="Fire" house="yes" min="0" max="100" help="Short range is up to half the longest.">
    <heading label="Weapon"/>
    <column id="dice" label="D6 for four figures" text="{row}: {value} D6 for every four figures."/>
    <column id="short" label="Hits from, at short range" text="{row} at short range: the basic score is {value}."/>
    <column id="long" label="Hits from, at long range" text="{row} at long range: the basic score is {value}."/>
    <row id="rifle">   2 5 6 </row>
    <row id="carbine"> 2 4 6 </row>
    <row id="bow">     2 5 6 </row>
    <row id="spear">   1 5 6 </row>
    <row id="gun">     5 4 5 </row>
    <row id="hand">    0 6 6 </row>
  </chart>
  <formula id="share" is="unit.figures / max(unit.strength, 1)"/>

  <procedure id="fire" label="Fire" key="f" phase="fire" once="phase" batches="yes" weight="12"
             text="{unit} fires at {target}, range {range}"
             help="Rolls for hits and takes the losses off the target.">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" remembered="yes" likely-max="15"/>
    <input id="bows" label="Bows" when="unit.bows above 0" likely-max="2"
           default="min(nearest(unit.bows * unit.share), unit.figures)"/>
    <input id="spears" label="Spears" when="unit.spears above 0" likely-max="2"
           default="max(0, min(nearest(unit.spears * unit.share), unit.figures - bows))"/>
    <input id="mixed" label="Friends among the target" type="unit" optional="yes"
           help="A unit of the firer's side that is in the zone of fire."/>
    <require that="not unit.routed" text="{unit} is routed and cannot fire."/>
    <require that="unit.weapon is not hand or bows + spears above 0" text="{unit} has nothing to fire."/>
    <require that="not mixed or mixed.side is unit.side" strict="yes" text="{mixed} is not on the firer's side."/>
    <require that="bows + spears at most unit.figures" strict="yes" text="{unit} has only {unit.figures} figures."/>
    <let id="bows-reach" is="bows above 0 and range at most reach(bow)"/>
    <let id="spears-reach" is="spears above 0 and range at most reach(spear)"/>
    <let id="others" is="unit.figures - bows - spears"/>
    <require that="bows-reach or spears-reach or range at most unit.longest-shot"
             text="{target} is out of range: {unit} reaches {unit.longest-shot}."/>
    <call id="by-others" procedure="volley" figures="others"
          when="others above 0 and (not (bows-reach or spears-reach) or range at most unit.longest-shot)"/>
    <call id="by-bows" procedure="volley" weapon="bow" figures="bows" when="bows-reach"/>
    <call id="by-spears" procedure="volley" weapon="spear" figures="spears" when="spears-reach"/>
    <let id="hits" is="by-others + by-bows + by-spears"/>
    <let id="hits" label="Charging: half the hits, rounded up" is="up(hits / 2)" when="unit.charging"/>
    <let id="hits" label="On foot and did not move: 30% more hits" is="nearest(hits * 130%)"
         when="not (unit.mounted or unit.moved or unit.charging)"/>
    <report id="hits" label="Hits"/>
    <cards id="strays" label="Casualty cards" count="hits" read="faces" when="mixed"/>
    <call procedure="casualties" hits="hits - strays"/>
    <if when="strays above 0">
      <say>Face cards that hit the firer's own side: {strays}.</say>
      <call procedure="casualties" target="mixed" hits="strays"/>
    </if>
  </procedure>

  <!-- Close combat -->

  <change part="number" id="combat-needs" label="A figure kills in close combat from" value="6"/>
  <routine id="attackers">
    <input id="unit"/>
    <ask id="in-contact" type="number" min="1" max="unit.figures" default="unit.figures"
         prompt="How many figures of {unit} are in contact?"/>
    <finish with="in-contact"/>
  </routine>

  <!-- For the reference sheet -->

  <how-to id="charge-pins" procedure="charge">
    <results>Warriors charge in mass. A charge pins only a unit that has already moved.</results>
  </how-to>
  <how-to id="fire-plains" procedure="fire">
    <dice>Each kind of weapon in a band rolls by its own line.</dice>
    <results>Chargers score half their hits, rounding up. Men on foot who did not move score 30% more. Into a mixed target, turn a card for each hit: a face card hits the firer's own side.</results>
  </how-to>
  <how-to id="melee">
    <dice>Each attacker in contact rolls a D6, and so does every defender. A die kills a figure on {combat-needs} or more.</dice>
    <modifiers>Add them to each die.</modifiers>
    <results>The unit that loses more figures tests morale.</results>
  </how-to>

  <!-- Worked examples -->

  <example id="volley" label="Standing on foot, five hits become seven" phase="fire">
    <unit type="foot" figures="10"/>
    <enemy type="warriors"/>
    <do procedure="fire" unit="unit" target="enemy" range="6" rolls="5 5 6 6 6"/>
    <expect hits="7"/>
    <expect of="enemy" figures="10"/>
  </example>
  <example id="mixed" label="A face card hits the firer's own side" phase="fire">
    <unit type="horse" figures="4"/>
    <unit id="friend" type="foot"/>
    <enemy type="warriors"/>
    <do procedure="fire" unit="unit" target="enemy" mixed="friend" range="6" rolls="4 6" draws="QH 7S"/>
    <expect that="friend.lost is 1 and enemy.lost is 1"/>
  </example>
  <example id="pinned" label="A charge pins a unit that has moved">
    <unit type="warriors"/>
    <enemy type="foot" moved="yes"/>
    <do procedure="charge" unit="unit" target="enemy" range="12" rolls="2 3 4 5"/>
    <expect that="enemy.pinned and unit.formation is mass"/>
  </example>
</rules>
