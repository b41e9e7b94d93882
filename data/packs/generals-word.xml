<?xml version="1.0" encoding="UTF-8"?>
<!-- A small horse and musket game of Guidon's own, to play and to copy. It shows brigades with
     stats and break points, orders to several units at once, and an effect that waits a turn. -->
<rules id="generals-word" name="The General’s Word" distance="in" version="2">
  <about>Horse and musket with brigades. Nothing moves until its general passes a command roll, and each order is harder than the last.</about>

  <option id="turns" label="Turns of daylight" default="8" min="2" max="30"/>

  <!-- of="command" gives a stat or a state to each brigade. A scenario sets it with <value>. -->
  <stat id="staff" label="Staff" of="command" default="8" min="4" max="11" carries="yes"/>
  <stat id="orders" of="command" lasts="phase" quiet="yes"/>
  <state id="broken" label="Broken" of="command" news="bad"/>
  <state id="beaten" label="Beaten" of="side" news="bad"/>

  <stat id="nerve" label="Nerve" min="2" max="12" carries="yes"/>
  <stat id="weapon" label="Weapon" carries="yes"/>
  <stat id="formation" label="Formation">
    <choice id="line" label="Line"/>
    <choice id="column" label="Column"/>
    <choice id="square" label="Square"/>
  </stat>
  <state id="shaken" label="Shaken" news="bad" boxes="yes"/>
  <state id="ordered" label="Ordered" lasts="turn" quiet="yes"/>

  <weapon-stat id="short" label="Short range" type="distance"/>
  <weapon-stat id="range" label="Long range" type="distance"/>
  <weapon id="musket" label="Musket" short="6" range="12"/>
  <weapon id="cannon" label="Cannon" short="12" range="36"/>

  <type id="general" label="General" figures="1" leader="yes"/>
  <type id="foot" label="Foot" figures="16" base="4">
    <value of="nerve" is="8"/> <value of="weapon" is="musket"/> <value of="formation" is="line"/>
  </type>
  <type id="horse" label="Horse" figures="8" base="2">
    <value of="nerve" is="8"/> <value of="formation" is="line"/>
  </type>
  <type id="guns" label="Guns" figures="4" base="1">
    <value of="nerve" is="7"/> <value of="weapon" is="cannon"/> <value of="formation" is="line"/>
  </type>

  <!-- A brigade counts the units that it has lost, and an army its broken brigades. -->
  <break-point id="brigade" of="command" at="up(command.all-troops / 2)" state="broken"/>
  <break-point id="army" of="side" at="up(side.commands / 2)" state="beaten"
               lost="count(c in side.commands where c.broken)"/>

  <chart id="pace" label="Moves" distances="cells" text="">
    <heading label="Type"/>
    <column id="line" label="Line"/> <column id="column" label="Column"/> <column id="square" label="Square"/>
    <row id="general" label="General">18 18 18</row>
    <row id="foot" label="Foot">6 9 2</row>
    <row id="horse" label="Horse">12 15 12</row>
    <row id="guns" label="Guns">3 9 3</row>
  </chart>

  <phase id="command" label="Orders" sequence="initiative"
         waiting="unit.leader and not unit.command.acted and any(u in unit.command.troops where not u.ordered)"
         help="Generals give orders until they fail or choose to stop."/>
  <phase id="fire" label="Fire" help="Both sides fire at once."/>
  <phase id="melee" label="Melee" waiting="no" help="Units in contact fight."/>

  <procedure id="command" label="Give an order" key="g" phase="command" text="{unit} orders {troops}" weight="6">
    <input id="unit" label="General"/>
    <!-- "friends" takes several units. "from" says which are offered. -->
    <input id="troops" label="Units" type="friends" from="unit.command.troops"
           default="those(u in unit.command.troops where not u.ordered)"/>
    <input id="form" label="New formation" like="formation" optional="yes"/>
    <require that="unit.leader" text="Only a general gives orders."/>
    <require that="any(u in unit.command.troops where not u.ordered)" text="{unit} has nobody left to order."/>
    <require that="not any(u in troops where u.ordered)" text="{those(u in troops where u.ordered)}: one order a turn."/>
    <require when="form is square" that="all(u in troops where u.type is foot)" text="Only foot can form square."/>

    <test id="obeyed" label="Command roll" dice="2" at-most="unit.command.staff" fails-on="12">
      <modifier label="Earlier orders" when="unit.command.orders" add="-unit.command.orders"/>
      <modifier label="Any of them shaken" when="any(u in troops where u.shaken)" add="-1"/>
      <modifier label="All in column" when="all(u in troops where u.formation is column)" add="1"/>
      <modifier id="far" label="Over 12″ from the general" add="-1"/>
    </test>
    <let id="moves" is="if(obeyed, if(obeyed.margin at least 3, 2, 1), 0)"/>
    <report id="moves" label="Moves"/>
    <add what="unit.command.orders" amount="1" quiet="yes"/>

    <if when="obeyed.natural is 12">
      <say as="table">A blunder! {unit.side} gives no more orders this turn.</say>
      <end-go/>
    </if>
    <else when="not obeyed">
      <say as="table">The order fails. Nobody moves.</say>
      <end-go who="unit.command"/>
    </else>
    <set when="obeyed" what="troops.ordered" to="yes"/>
    <if when="obeyed and form">
      <set what="troops.formation" to="form" quiet="yes"/>
      <say as="table">New formation: {form}.</say>
    </if>
    <each id="u" in="troops" when="obeyed">
      <let id="reach" is="moves * pace(u.type, u.formation)"/>
      <may-move who="u" distance="reach"/>
      <say as="table" when="unit.command.broken">{u} may only fall back, up to {reach}.</say>
      <say as="table" when="not unit.command.broken">{u} may move {reach}.</say>
    </each>
  </procedure>

  <procedure id="rally" label="Rally" key="r" phase="command" once="turn" text="{unit} rallies {target}">
    <input id="unit" label="General"/>
    <!-- The form starts from the largest of the brigade's shaken units. -->
    <input id="target" label="Unit" type="friend" from="those(u in unit.command.troops where u.shaken)"
           default="best(u in unit.command.troops where u.shaken by u.figures)"/>
    <require that="unit.leader" text="Only a general gives orders."/>
    <require that="unit.command.shaken" text="{unit} has nobody to rally."/>
    <test id="rallied" label="Rally" dice="2" at-most="target.nerve">
      <modifier label="Brigade broken" when="unit.command.broken" add="-2"/>
    </test>
    <report id="rallied" label="Rallies"/>
    <set when="rallied" what="target.shaken" to="no" quiet="yes"/>
    <say when="rallied">{target} rallies.</say>
    <say as="table" when="rallied">Take the marker off {target}: it is in good order.</say>
    <say when="not rallied">{target} is still shaken.</say>
  </procedure>

  <procedure id="fire" label="Fire" key="f" phase="fire" once="turn" batches="yes" weight="8"
             simultaneous="yes" text="{unit} fires at {target}, range {range}">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" where="not target.leader" remembered="yes"/>
    <input id="range" label="Range" type="distance" likely-max="12"/>
    <require that="unit.weapon.range above 0" text="{unit} has nothing to fire."/>
    <require that="range at most unit.weapon.range" text="{target} is out of range."/>
    <!-- Fire is at once, so what the unit has just lost still counts. -->
    <pool id="hits" label="Fire" dice="up((unit.figures + unit.lost-this-phase) / unit.base)"
          at-least="4" hardest="6">
      <modifier label="Long range" when="range above unit.weapon.short" add="-1"/>
      <modifier label="Not in line" when="unit.formation is not line" add="-2" to="dice"/>
      <modifier label="Shaken" when="unit.shaken" add="-1"/>
      <modifier label="Target in column or square" when="target.formation is not line" add="1"/>
      <modifier id="cover" label="Target in cover" add="-1"/>
    </pool>
    <report id="hits" label="Hits"/>
    <say when="not hits">No effect.</say>
    <lose who="target" figures="hits"/>
    <call procedure="stand" unit="target" when="hits at least 2"/>
  </procedure>

  <procedure id="melee" label="Melee" key="m" phase="melee" once="turn" weight="2" text="{unit} charges {target}">
    <input id="unit" label="Attacker"/>
    <input id="target" label="Defender" type="enemy" where="not target.leader"/>
    <input id="support" label="In support" type="friends" from="unit.command.troops" max="2" optional="yes"/>
    <input id="led" label="The general leads the charge" type="switch" when="unit.command.general"/>
    <require that="unit.type is foot or unit.type is horse" text="Only foot and horse charge."/>
    <require that="unit.ordered" text="{unit} has had no order this turn."/>
    <require that="not unit.shaken and not unit.command.broken" text="{unit} is in no state to charge."/>

    <pool id="dealt" label="Attacker" dice="unit.bases" at-least="4" hardest="6">
      <modifier label="Steady supports" when="any(u in support where not u.shaken)"
                add="count(u in support where not u.shaken)" to="dice"/>
      <modifier label="Led by the general" when="led" add="2" to="dice"/>
      <modifier label="Horse in the open" when="unit.type is horse and target.formation is not square" add="1"/>
      <modifier label="Horse against a square" when="unit.type is horse and target.formation is square" add="-2"/>
      <modifier id="flank" label="In flank or rear" add="1"/>
    </pool>
    <pool id="taken" label="Defender" dice="target.bases" at-least="4" hardest="6">
      <modifier label="Shaken" when="target.shaken" add="-1"/>
      <modifier label="Guns" when="target.type is guns" add="-1"/>
    </pool>
    <report id="won" label="The charge succeeds" is="dealt above taken"/>
    <lose who="target" figures="dealt"/>
    <lose who="unit" figures="taken"/>

    <let id="loser" is="if(dealt above taken, target, unit)"/>
    <call procedure="stand" unit="loser"/>
    <say as="table" when="loser.in-play">{loser} falls back {distance(6)}.</say>
    <score when="dealt above taken and not target.in-play" side="unit.side" points="1"
           text="{unit} takes a trophy."/>
    <call procedure="risk" unit="unit.command.general" when="led"/>
  </procedure>

  <routine id="stand">
    <input id="unit"/>
    <finish when="not unit.in-play"/>
    <test id="stands" label="Nerve test" dice="2" at-most="unit.nerve">
      <modifier label="Bases lost" when="unit.lost at least unit.base" add="-down(unit.lost / unit.base)"/>
      <modifier label="Brigade broken" when="unit.command.broken" add="-2"/>
    </test>
    <say when="stands">{unit} keeps its nerve.</say>
    <remove when="not stands and unit.shaken" who="unit"/>
    <if when="not stands and not unit.shaken">
      <set what="unit.shaken" to="yes" quiet="yes"/>
      <say>{unit} is shaken.</say>
      <say as="table">Mark {unit} as shaken.</say>
    </if>
  </routine>

  <routine id="risk">
    <input id="unit"/>
    <test id="safe" label="Risk to the general" at-least="2"/>
    <if when="not safe">
      <lose who="unit" figures="1"/>
      <!-- This waits among the GM's events, where he can put it off or cancel it. The brigade
           misses the command phase between. -->
      <later turns="1" phase="fire" text="A colonel takes over {unit.command}."
             procedure="take-over" brigade="unit.command"/>
    </if>
  </routine>

  <routine id="take-over">
    <input id="brigade" type="command"/>
    <finish when="not brigade.troops"/>
    <make type="general" in="brigade" name="Colonel, {brigade}"/>
    <add what="brigade.staff" amount="-1"/>
  </routine>

  <victory id="beaten" label="An army is beaten" loses="side.beaten"/>
  <victory id="night" label="Night falls" when="turn at least turns" score="side.score"/>

  <how-to id="command">
    <dice>Each side rolls a D6, and the higher gives its orders first.</dice>
    <dice>A general picks units of his brigade, each once a turn, and rolls 2D6. He needs the brigade’s Staff or less.</dice>
    <modifiers>Each earlier order to the brigade this turn is −1.</modifiers>
    <results>They may change formation and then make one move, or two if he passed by 3 or more. A failure stops the brigade for this turn, and a 12 the whole army. Generals move without orders.</results>
    <results>A brigade breaks when half its units are lost, and can then only fall back. An army is beaten when half its brigades are broken.</results>
    <results>Night falls at the end of turn {turns}.</results>
  </how-to>
  <how-to id="rally">
    <dice>Once a turn a general may roll 2D6 for a shaken unit of his brigade. It rallies on its Nerve or less.</dice>
  </how-to>
  <how-to id="fire">
    <dice>Roll a D6 for each base. Each 4 or more takes a figure, and a 6 always does.</dice>
    <results>After two or more hits the target tests: it needs its Nerve or less on 2D6, with −1 for each base lost. If it fails it is shaken, or if shaken already it is lost.</results>
  </how-to>
  <how-to id="melee">
    <dice>A steady unit that had an order may charge, and gains a die for each of up to two supports from its brigade. Both roll a D6 for each base, and each 4 or more takes a figure.</dice>
    <results>The defender wins a tie. The loser tests its Nerve and falls back {distance(6)}. A charge that destroys its enemy scores a point.</results>
    <results>A general who led it falls on a 1. His brigade misses a turn’s orders, and then has a colonel and 1 less Staff.</results>
  </how-to>

  <example id="orders" label="A good order, then a bad one" phase="command">
    <command id="brigade" staff="9"/>
    <unit id="chief" type="general" command="brigade"/>
    <unit id="left" type="foot" command="brigade"/>
    <unit id="right" type="foot" command="brigade" shaken="yes"/>
    <enemy id="foe" type="foot"/>
    <do procedure="command" unit="chief" troops="left" rolls="2 4"/>
    <expect moves="2"/>
    <do procedure="command" unit="chief" troops="right" rolls="4 4"/>
    <expect moves="0"/>
  </example>

  <example id="volley" label="A volley breaks a brigade" phase="fire">
    <unit id="line" type="foot"/>
    <command id="brigade" side="blue"/>
    <enemy id="front" type="foot" command="brigade" shaken="yes"/>
    <enemy id="rear" type="foot" command="brigade"/>
    <do procedure="fire" unit="line" target="front" range="5" rolls="6 4 3 1 5 4"/>
    <expect hits="2"/>
    <expect that="not front.in-play and rear.command.broken"/>
  </example>

  <example id="charge" label="A general falls at the head of his horse" phase="melee">
    <command id="brigade"/>
    <unit id="chief" type="general" command="brigade"/>
    <unit id="horse" type="horse" command="brigade" ordered="yes"/>
    <enemy id="foe" type="foot"/>
    <do procedure="melee" unit="horse" target="foe" led="yes" rolls="6 5 3 2 2 1 4 3 2 1 3 3 1"/>
    <expect won="yes"/>
    <expect that="foe.figures is 13 and not horse.command.general"/>
  </example>
</rules>
