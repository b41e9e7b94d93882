<?xml version="1.0" encoding="UTF-8"?>
<rules id="800-fighting-englishmen" name="800 Fighting Englishmen" extends="brom-common">
  <about>Imperial troops against Pathans, Dervishes and Zulus. Units move and fire in the order of their cards.</about>
  <credit>The game is by Larry Brom, and the alternative fire by V. Jay Stribling. Guidon has the published addendum built in, but none of the book's charts.</credit>
  <book id="800-fighting-englishmen"/>
  <ruling id="failing" label="Failed morale">A unit above half strength tests on the Pinned table, and is pinned if it fails. At half strength or less it tests on the Critical table: a failure shakes it, or routs it if it is in disorder already.</ruling>
  <ruling id="evading" label="Evading">To evade, a pinned unit reads the Pinned table and any other the Critical table. Facing about is always on the Critical table. The +2 always helps, whichever way the table is read. A surrounded unit fights at -1 unless it has faced about, whether it failed or never tried.</ruling>
  <ruling id="leaders" label="Leaders">The command base rolls its die apart. An attached mounted Imperial leader gives that die his +2 in place of its +1. He is under fire when he or the unit he has joined is the target.</ruling>
  <ruling id="routers" label="Routers">A routed unit that is charged or fired on leaves the table, however far the edge is. Its figures count as fled.</ruling>
  <ruling id="stribling" label="Stribling's fire">It gives every small arm a range of 36 inches. Guns fire as before. A range of exactly 12 or 24 inches is in the nearer band.</ruling>

  <option id="simultaneous-fire" label="Simultaneous fire" default="no"
          help="For big games: no fire cards, and every unit fires at the strength it began the phase with."/>
  <option id="stribling" label="Stribling's fire" default="no"
          help="Heavier rifle fire: a D20 for each figure, each two or each three, by range."/>
  <option id="leader-adds" since="2" label="A leader's +2 adds to the command base's +1" default="no"
          help="Otherwise it takes the place of the +1 in close combat."/>

  <stat id="people" label="People" default="imperial" carries="yes">
    <choice id="imperial" label="Imperial"/>
    <choice id="pathan" label="Pathan"/>
    <choice id="dervish" label="Dervish"/>
    <choice id="zulu" label="Zulu"/>
  </stat>
  <state id="pinned" news="bad" label="Pinned"/>
  <state id="surrounded" news="bad" label="Surrounded" lasts="turn" help="The GM judges this, and sets it."/>
  <state id="evaded" label="Evaded" lasts="turn"/>
  <state id="caught" news="bad" label="Caught in the rear" lasts="turn"/>

  <type id="leader" label="Mounted leader" figures="1" leader="yes">
    <value of="weapon" is="hand"/>
    <value of="mounted" is="yes"/>
  </type>
  <type id="pathans" label="Pathans" figures="20" base="4" house="yes">
    <value of="people" is="pathan"/>
    <value of="weapon" is="musket"/>
    <value of="formation" is="open"/>
  </type>
  <type id="dervishes" label="Dervishes" figures="20" base="4" house="yes">
    <value of="people" is="dervish"/>
    <value of="weapon" is="hand"/>
    <value of="formation" is="mass"/>
  </type>
  <type id="zulus" label="Zulus" figures="20" base="4" house="yes">
    <value of="people" is="zulu"/>
    <value of="weapon" is="hand"/>
    <value of="formation" is="mass"/>
  </type>

  <change part="phase" id="move" sequence="unit-cards"/>
  <change part="phase" id="fire" sequence="unit-cards" together-if="simultaneous-fire"
          who="unit.weapon is not hand and not unit.routed"/>

  <formula id="disordered" is="unit.shaken or unit.routed or unit.pinned"/>
  <formula id="can-move" is="not (unit.evaded or unit.pinned or unit.surrounded)"/>
  <formula id="can-attack" is="not (unit.disordered or unit.evaded)"/>

  <!-- Big games -->

  <formula id="fire-at-once" of="game" is="simultaneous-fire"/>
  <formula id="firing" is="unit.figures + if(simultaneous-fire, unit.lost-this-phase, 0)"/>
  <reminder id="flank" of="game" when="simultaneous-fire and phase is fire"
            text="Start at one flank and fire every unit along the front."/>
  <reminder id="big-game" of="game"
            when="not simultaneous-fire and turn is 1 and game.players at least 8 and game.strength above 600"
            text="With 8 or more players and over 600 figures, the option Simultaneous fire is quicker."/>

  <!-- Fire -->

  <chart id="fire-chart" label="Fire" house="yes" min="0" max="100" help="Short range is up to half the longest.">
    <heading label="Weapon"/>
    <column id="dice" label="D20 for four figures" text="{row}: {value} D20 for every four figures."/>
    <column id="short" label="Hits up to, at short range" text="{row} at short range: the basic score is {value}."/>
    <column id="long" label="Hits up to, at long range" text="{row} at long range: the basic score is {value}."/>
    <row id="rifle">   2 6 4 </row>
    <row id="carbine"> 2 5 3 </row>
    <row id="musket">  2 4 3 </row>
    <row id="gun">     8 8 5 </row>
    <row id="hand">    0 0 0 </row>
  </chart>
  <chart id="stribling-figures" label="Stribling's fire: figures to a D20" distances="rows" when="stribling"
         text="At a range of {row}, divide the figures by {value}."
         help="This takes the place of the range and the dice of all small arms.">
    <heading label="Range"/>
    <row to="12"> 1 </row>
    <row to="24"> 2 </row>
    <row to="36"> 3 </row>
  </chart>
  <change part="number" id="cover-fire" value="-2"/>
  <formula id="by-stribling" is="stribling and unit.weapon is not gun"/>
  <formula id="longest-shot" is="if(unit.by-stribling, distance(36), reach(unit.weapon))"/>

  <routine id="volley">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <input id="range" type="distance"/>
    <if when="not unit.by-stribling">
      <let id="shots" is="up(unit.firing * fire-chart(unit.weapon, dice) / 4)"/>
    </if>
    <else when="range at most 36">
      <let id="shots" is="down(unit.firing / stribling-figures(range))"/>
    </else>
    <let id="officer" is="if(target.leader, target, target.joined)"/>
    <let id="exposed" is="officer.leader and officer.mounted"/>
    <pool id="hits" label="Fire" dice="shots" die="D20" hardest="1" watch="if(exposed, 1, 0)" watch-id="ones"
          at-most="fire-chart(unit.weapon, if(range at most unit.longest-shot / 2, short, long))">
      <modifier id="cover" label="Target in cover" add="cover-fire"/>
      <modifier label="Shaken" when="unit.shaken" add="shaken-fire"/>
    </pool>
    <!-- A mounted leader who is himself the target falls only to a natural 1. -->
    <say when="exposed and officer is target and ones is 0">{target} is a mounted leader on his own: only a natural 1 hits him, and none was rolled.</say>
    <say as="working" when="exposed and officer is target and ones above 0">A natural 1 kills {officer}.</say>
    <finish when="exposed and officer is target" with="min(ones, 1)"/>
    <if when="exposed and ones above 0">
      <say>A natural 1 kills {officer}.</say>
      <lose who="officer" figures="1"/>
    </if>
    <finish with="hits"/>
  </routine>

  <!-- Routers -->

  <routine id="run-off">
    <input id="unit"/>
    <roll id="inches" label="Flight" dice="4"/>
    <say as="event">{unit} runs {distance(inches)} toward the nearest edge, and off the table.</say>
    <lose who="unit" figures="unit.figures" as="fled"/>
  </routine>

  <routine id="when-fired-on">
    <input id="target" type="unit"/>
    <call procedure="run-off" unit="target" when="target.routed and target.in-play"/>
  </routine>

  <routine id="when-charged">
    <input id="target" type="unit"/>
    <if when="target.routed"><call procedure="run-off" unit="target"/></if>
    <else when="target.surrounded"><say>{target} may try to face its rear rank about.</say></else>
    <else when="not target.moved"><say>{target} may try to evade.</say></else>
  </routine>

  <!-- Morale -->

  <remove part="number" id="morale-needs"/>
  <remove part="number" id="half-morale"/>
  <remove part="formula" id="nerve"/>
  <chart id="morale-chart" label="Morale on a D20" house="yes" min="0" max="21"
         text="{row}, on the {column} table: {value}.">
    <heading label="People"/>
    <column id="critical" label="Critical"/> <column id="pinned" label="Pinned"/>
    <row id="imperial"> 13 16 </row>
    <row id="pathan">    9 12 </row>
    <row id="dervish">  12 14 </row>
    <row id="zulu">     12 15 </row>
  </chart>
  <chart id="morale-reading" label="A morale test is passed by" house="yes" text="">
    <choice id="low" label="That number or less"/>
    <choice id="high" label="That number or more"/>
    <row id="critical" label="Critical"> low </row>
    <row id="pinned" label="Pinned">     low </row>
  </chart>

  <routine id="morale-test">
    <input id="unit"/>
    <input id="table" default="if(unit.halved, critical, pinned)">
      <choice id="critical" label="Critical"/>
      <choice id="pinned" label="Pinned"/>
    </input>
    <input id="evading" type="switch"/>
    <if when="morale-reading(table) is low">
      <test id="passed" label="Morale" die="D20" at-most="morale-chart(unit.people, table)">
        <modifier label="Evading or facing about" when="evading" add="2"/>
      </test>
    </if>
    <else>
      <test id="passed" label="Morale" die="D20" at-least="morale-chart(unit.people, table)">
        <modifier label="Evading or facing about" when="evading" add="2"/>
      </test>
    </else>
    <finish with="passed"/>
  </routine>

  <routine id="falter">
    <input id="unit"/>
    <if when="not unit.halved">
      <set what="unit.pinned" to="not unit.routed" quiet="yes"/>
      <say when="unit.routed">{unit} runs on.</say>
      <say when="unit.pinned">{unit} is pinned.</say>
      <say as="table" when="unit.pinned">Mark {unit} as pinned.</say>
    </if>
    <else when="unit.disordered">
      <call procedure="tell-of-rout"/>
      <set what="unit.pinned" to="no" quiet="yes"/>
      <set what="unit.shaken" to="no" quiet="yes"/>
      <set what="unit.routed" to="yes" quiet="yes"/>
    </else>
    <else><call procedure="become-shaken"/></else>
  </routine>

  <routine id="recover">
    <input id="unit"/>
    <set what="unit.pinned" to="no" quiet="yes"/>
    <set what="unit.shaken" to="unit.routed" quiet="yes"/>
    <set what="unit.routed" to="no" quiet="yes"/>
  </routine>

  <!-- Meeting a charge -->

  <procedure id="evade" label="Evade" key="e" phase="move" once="turn" reaction="yes" weight="8"
             text="{unit} tries to evade"
             help="A charged unit that has not moved tests morale with +2 to get away.">
    <input id="unit"/>
    <require that="unit.charged" text="{unit} has not been charged."/>
    <require that="not unit.moved" text="{unit} has moved, and cannot evade."/>
    <require that="not unit.surrounded" text="{unit} is surrounded, and can only face about."/>
    <call id="passed" procedure="morale-test" table="if(unit.pinned, pinned, critical)" evading="yes"/>
    <report id="result" label="Result" is="if(passed, 'pass', 'fail')"/>
    <if when="passed">
      <say>{unit} gets away in good order.</say>
      <call id="inches" procedure="pace"/>
      <say as="table">Move {unit} {distance(inches)} straight back, facing the enemy. It may fire, but do nothing else.</say>
    </if>
    <else>
      <roll id="inches" label="Falling back" dice="4"/>
      <say as="table">Move {unit} {distance(inches)} straight back.</say>
      <call procedure="become-shaken"/>
    </else>
    <may-move who="unit" distance="inches"/>
    <set what="unit.evaded" to="yes" quiet="yes"/>
    <set what="unit.moved" to="yes"/>
    <set what="unit.charged" to="no" quiet="yes"/>
    <say as="table">The charger takes the ground, and may reface or reform.</say>
  </procedure>

  <procedure id="face-about" label="Face about" key="b" phase="move combat" once="turn" reaction="yes"
             text="{unit} tries to face about"
             help="A surrounded unit tests morale with +2 to turn its rear rank.">
    <input id="unit"/>
    <require that="unit.surrounded" text="{unit} is not surrounded."/>
    <call id="passed" procedure="morale-test" table="critical" evading="yes"/>
    <report id="result" label="Result" is="if(passed, 'pass', 'fail')"/>
    <say as="table" when="passed">Turn the rear rank of {unit} about.</say>
    <say when="not passed">{unit} is caught in the rear, and fights at -1.</say>
    <set what="unit.caught" to="not passed" quiet="yes"/>
  </procedure>

  <!-- Leaders -->

  <procedure id="attach" label="Attach a leader" key="j" phase="move" weight="1"
             help="A leader joins a unit, or leaves the one he is with.">
    <input id="unit" label="Leader"/>
    <input id="target" label="Unit to join" type="friend" optional="yes"/>
    <require that="unit.leader" text="{unit} is not a leader."/>
    <require that="not target.leader" text="A leader can only join a unit."/>
    <require that="target or unit.joined" strict="yes" text="Name the unit that {unit} joins."/>
    <join who="unit" with="target"/>
    <say as="table" when="target">Put {unit} with {target}.</say>
  </procedure>

  <reminder id="attached" when="unit.leader and unit.joined" text="{unit} is with {unit.joined}."/>
  <formula id="inspiring" is="unit.leader and unit.mounted and unit.people is imperial and unit.joined"/>

  <routine id="blows">
    <input id="unit"/>
    <input id="bases"/>
    <let id="led" is="unit.inspiring or unit.joined.inspiring"/>
    <let id="open-rear" since="2" is="unit.caught or (unit.surrounded and not unit.used-face-about)"/>
    <say as="working">{unit} strikes.</say>
    <pool id="first" label="Close combat: command base or leader" at-least="combat-needs">
      <modifier label="Attached mounted Imperial leader" when="led" add="2"/>
      <modifier label="Command base, or a leader on his own" when="not led or (leader-adds and not unit.leader)" add="1"/>
      <modifier label="Caught in the rear" when="open-rear" add="-1"/>
      <modifier label="Charging" when="unit.charging" add="charge-combat"/>
      <modifier label="In disorder" when="unit.disordered" add="shaken-combat"/>
    </pool>
    <pool id="kills" label="Close combat: other bases" dice="bases - 1" at-least="combat-needs">
      <modifier label="Caught in the rear" when="open-rear" add="-1"/>
      <modifier label="Charging" when="unit.charging" add="charge-combat"/>
      <modifier label="In disorder" when="unit.disordered" add="shaken-combat"/>
    </pool>
    <finish with="first + kills"/>
  </routine>

  <!-- For the reference sheet -->

  <how-to id="fire">
    <dice>Roll the fire chart's dice for every four figures, rounding up. A die hits on the chart's score or less.</dice>
    <dice when="stribling">Small arms take their dice and ranges from Stribling's chart instead.</dice>
    <modifiers>A minus lowers the score needed, to 1 at least.</modifiers>
    <results>Each hit takes a figure off.</results>
    <results>Any natural 1 kills a mounted leader who is under fire. Routers who are fired on or charged leave the table.</results>
  </how-to>
  <how-to id="melee-leaders" procedure="melee">
    <modifiers>The command base rolls apart. A surrounded unit counts as caught in the rear unless it has faced about.</modifiers>
    <modifiers when="leader-adds">A leader's +2 adds to the command base's +1.</modifiers>
    <modifiers when="not leader-adds">A leader's +2 takes the place of the command base's +1.</modifiers>
  </how-to>
  <how-to id="morale">
    <dice>Roll a D20 against the Pinned table, or the Critical table at half strength or less.</dice>
    <results>Failing on Pinned pins the unit, which cannot move. Failing on Critical shakes it, or routs it if it is in disorder.</results>
  </how-to>
  <how-to id="evade">
    <dice>A charged unit that has not moved tests with +2 on the Critical table, or on Pinned if it is pinned.</dice>
    <results>Passed: one move straight back, and it may still fire. Failed: 4 D6 back, and shaken.</results>
  </how-to>
  <how-to id="face-about">
    <dice>A surrounded unit cannot evade. It tests with +2 on the Critical table to turn its rear rank.</dice>
  </how-to>

  <!-- Worked examples -->

  <example id="volley" label="A volley at short range" phase="fire">
    <unit type="foot" figures="8"/>
    <enemy type="zulus"/>
    <do procedure="fire" unit="unit" target="enemy" range="6" rolls="3 6 7 19"/>
    <expect of="enemy" figures="18" must-test="yes"/>
  </example>
  <example id="stribling" label="Stribling's fire: twenty figures at long range" phase="fire">
    <choose of="stribling" is="yes"/>
    <unit type="foot" figures="20"/>
    <enemy type="dervishes"/>
    <do procedure="fire" unit="unit" target="enemy" range="36" rolls="2 4 5 9 14 20"/>
    <expect hits="2"/>
    <do procedure="fire" unit="unit" target="enemy" range="37"/>
    <expect refused="out of range"/>
  </example>
  <example id="leader" label="A natural 1 kills a mounted leader" phase="fire">
    <unit type="pathans" figures="4"/>
    <enemy type="leader"/>
    <do procedure="fire" unit="unit" target="enemy" range="6" rolls="1 15"/>
    <expect of="enemy" figures="0"/>
  </example>
  <example id="morale" label="A shaken unit fails its test">
    <unit type="foot" figures="10" lost="10" shaken="yes"/>
    <do procedure="morale" unit="unit" rolls="14"/>
    <expect of="unit" shaken="no" routed="yes"/>
  </example>
  <example id="evade" label="Evading with +2">
    <unit type="pathans" charged="yes"/>
    <do procedure="evade" unit="unit" rolls="11  2 3 4"/>
    <expect result="pass"/>
    <expect of="unit" evaded="yes" shaken="no"/>
  </example>
</rules>
