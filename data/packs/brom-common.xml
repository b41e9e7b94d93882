<?xml version="1.0" encoding="UTF-8"?>
<rules id="brom-common" name="Brom games: the common parts" distance="in">
  <about>Movement, fire, close combat and morale in house values, which the six Brom games build on.</about>
  <credit>The games are by Larry Brom. Guidon has his published addenda built in, but none of the charts of his books.</credit>
  <ruling id="house" label="House values">The addenda change the books without repeating them. The turn sequence, the way dice are read and every number marked as a house value are ours, so that the game plays at once. To use the numbers of your own copy, set the option Charts to From my book.</ruling>
  <ruling id="failing" label="Failed morale">A unit that fails a morale test is shaken. One that is shaken already routs: it runs its average move to the rear at once, and rolls its move in each later turn.</ruling>
  <ruling id="combat" label="Close combat">Each base rolls a die, and both units strike at once. The unit that loses more figures tests morale.</ruling>

  <option id="charts" label="Charts" default="house" help="With your own book, each number is asked for once and kept.">
    <choice id="house" label="House values"/>
    <choice id="book" label="From my book"/>
  </option>
  <option id="turns" label="Turns until nightfall" default="8" min="1" max="100" help="A house value."/>
  <option id="breaking-point" label="Losses that break an army, in percent" default="50" min="1" max="100"
          help="A house value."/>

  <weapon id="rifle" label="Rifle"/>
  <weapon id="carbine" label="Carbine"/>
  <weapon id="musket" label="Musket"/>
  <weapon id="gun" label="Field gun"/>
  <weapon id="hand" label="Hand weapons"/>

  <stat id="weapon" label="Weapon" default="rifle" carries="yes"/>
  <stat id="formation" label="Formation" default="line">
    <choice id="line" label="Line"/>
    <choice id="column" label="Column"/>
    <choice id="open" label="Open order"/>
    <choice id="mass" label="Mass"/>
  </stat>
  <state id="mounted" label="Mounted" otherwise="On foot"/>
  <state id="moved" label="Moved" lasts="turn" quiet="yes"/>
  <state id="charging" news="good" label="Charging" lasts="turn"/>
  <state id="charged" news="bad" label="Charged" lasts="turn"/>
  <state id="shaken" news="bad" label="Shaken"/>
  <state id="routed" news="bad" label="Routed"/>
  <state id="must-test" news="bad" label="Must test morale" lasts="turn"/>
  <state id="tested" label="Has tested morale" lasts="phase" quiet="yes"/>

  <type id="foot" label="Infantry" figures="20" base="4" house="yes"/>
  <type id="horse" label="Cavalry" figures="12" base="2" house="yes">
    <value of="weapon" is="carbine"/>
    <value of="mounted" is="yes"/>
  </type>
  <type id="guns" label="Artillery" figures="4" base="4" house="yes">
    <value of="weapon" is="gun"/>
  </type>

  <phase id="move" label="Movement" sequence="initiative" help="Move, change formation or charge."/>
  <phase id="fire" label="Fire" sequence="initiative" help="Fire. Morale is tested when the phase ends."/>
  <phase id="combat" label="Close combat" help="Fight wherever units are in contact."/>
  <phase id="rally" label="Rally" help="Units in disorder may try to rally."
         when="game.disordered above 0"/>

  <formula id="disordered" is="unit.shaken or unit.routed"/>
  <formula id="can-move" is="yes"/>
  <formula id="can-attack" is="not unit.disordered"/>
  <formula id="firing" is="unit.figures"/>
  <formula id="fire-at-once" of="game" is="no"/>
  <formula id="longest-shot" is="reach(unit.weapon)"/>

  <!-- Movement -->

  <chart id="move-dice" label="Movement: D6 rolled" house="yes" min="0" max="20"
         text="{row}, {column}: a move is {value} D6.">
    <column id="no" label="On foot"/> <column id="yes" label="Mounted"/>
    <row id="line">   2 3 </row>
    <row id="column"> 3 4 </row>
    <row id="open">   3 4 </row>
    <row id="mass">   2 3 </row>
  </chart>
  <chart id="move-plus" label="Movement: added to the dice" house="yes" distances="cells" min="0" max="100" text="">
    <column id="no" label="On foot"/> <column id="yes" label="Mounted"/>
    <row id="line">   0 2 </row>
    <row id="column"> 0 2 </row>
    <row id="open">   0 2 </row>
    <row id="mass">   2 4 </row>
  </chart>
  <number id="charge-dice" label="Extra D6 for a charge" value="1" house="yes" min="0" max="20"/>

  <routine id="pace">
    <input id="unit"/>
    <roll id="inches" label="Movement" dice="move-dice(unit.formation, unit.mounted)"
          plus="down(move-plus(unit.formation, unit.mounted))">
      <modifier label="Charging" when="unit.charging" add="charge-dice" to="dice"/>
    </roll>
    <finish with="inches"/>
  </routine>

  <procedure id="move" label="Move" key="m" phase="move" once="turn" batches="yes" weight="4"
             text="{unit} moves" help="Rolls how far a unit may go.">
    <input id="unit"/>
    <input id="formation" label="Formation" like="formation" default="unit.formation"/>
    <require that="unit.can-move" text="{unit} cannot move now."/>
    <set what="unit.formation" to="formation"/>
    <call id="inches" procedure="pace"/>
    <report id="inches" label="Inches"/>
    <set what="unit.moved" to="yes"/>
    <may-move who="unit" distance="inches"/>
    <say as="table" when="not unit.routed">{unit} may move {distance(inches)}.</say>
    <say as="table" when="unit.routed">{unit} runs {distance(inches)} straight to the rear.</say>
  </procedure>

  <procedure id="charge" label="Charge" key="c" phase="move" once="turn" counts-as="move" weight="2"
             text="{unit} charges {target}" help="Rolls whether a unit reaches its enemy.">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy"/>
    <input id="range" label="Distance" type="distance" optional="yes" likely-max="16"
           help="Leave it out to roll first and measure afterwards."/>
    <require that="unit.can-move and unit.can-attack and unit.weapon is not gun" text="{unit} cannot charge now."/>
    <call procedure="form-up"/>
    <set what="unit.charging" to="yes" quiet="yes"/>
    <set what="unit.moved" to="yes"/>
    <call id="inches" procedure="pace"/>
    <may-move who="unit" distance="inches"/>
    <report id="result" label="Result" is="if(inches at least range, 'contact', 'short')"/>
    <if when="inches below range">
      <say as="table">{unit} moves {distance(inches)} and falls short.</say>
      <finish/>
    </if>
    <say as="table">{unit} may charge {distance(inches)} into contact.</say>
    <say>{target} is charged.</say>
    <set what="target.charged" to="yes" quiet="yes"/>
    <call procedure="when-charged"/>
  </procedure>

  <!-- A game with more to say replaces these two. -->
  <routine id="form-up"><input id="unit"/></routine>
  <routine id="when-charged"><input id="target" type="unit"/></routine>

  <!-- Fire -->

  <chart id="reach" label="Longest range" house="yes" distances="cells" min="0" max="1000"
         text="{row}: longest range {value}.">
    <heading label="Weapon"/>
    <row id="rifle">   24 </row>
    <row id="carbine"> 18 </row>
    <row id="musket">  15 </row>
    <row id="gun">     48 </row>
    <row id="hand">     0 </row>
  </chart>
  <chart id="fire-chart" label="Fire" house="yes" min="0" max="100" help="Short range is up to half the longest.">
    <heading label="Weapon"/>
    <column id="dice" label="D6 for four figures" text="{row}: {value} D6 for every four figures."/>
    <column id="short" label="Hits from, at short range" text="{row} at short range: the basic score is {value}."/>
    <column id="long" label="Hits from, at long range" text="{row} at long range: the basic score is {value}."/>
    <row id="rifle">   1 4 5 </row>
    <row id="carbine"> 1 4 6 </row>
    <row id="musket">  1 5 6 </row>
    <row id="gun">     5 4 5 </row>
    <row id="hand">    0 6 6 </row>
  </chart>
  <number id="cover-fire" label="Fire at a target in cover" value="-1" house="yes" min="-20" max="20"/>
  <number id="shaken-fire" label="Fire by a shaken unit" value="-1" house="yes" min="-20" max="20"/>

  <procedure id="fire" label="Fire" key="f" phase="fire" once="phase" batches="yes" weight="12"
             simultaneous="fire-at-once" text="{unit} fires at {target}, range {range}"
             help="Rolls for hits and takes the losses off the target.">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" remembered="yes" likely-max="15"/>
    <require that="not unit.routed" text="{unit} is routed and cannot fire."/>
    <require that="unit.weapon is not hand" text="{unit} has nothing to fire."/>
    <require that="range at most unit.longest-shot" text="{target} is out of range: {unit} reaches {unit.longest-shot}."/>
    <call id="hits" procedure="volley"/>
    <report id="hits" label="Hits"/>
    <call procedure="casualties"/>
  </procedure>

  <routine id="volley">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <input id="range" type="distance"/>
    <input id="weapon" type="weapon" default="unit.weapon"/>
    <input id="figures" default="unit.firing"/>
    <pool id="hits" label="Fire" dice="up(figures * fire-chart(weapon, dice) / 4)" easiest="2" hardest="6"
          at-least="fire-chart(weapon, if(range at most reach(weapon) / 2, short, long))">
      <modifier id="cover" label="Target in cover" add="cover-fire"/>
      <modifier label="Shaken" when="unit.shaken" add="shaken-fire"/>
    </pool>
    <finish with="hits"/>
  </routine>

  <routine id="casualties">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <input id="hits"/>
    <let id="lost-before" is="target.lost"/>
    <say when="hits is 0">No effect on {target}.</say>
    <lose who="target" figures="hits"/>
    <call procedure="when-fired-on"/>
    <call id="tests" procedure="calls-for-test" unit="target"/>
    <if when="tests and target.in-play and not (target.tested or target.leader)">
      <set what="target.must-test" to="yes" quiet="yes"/>
      <say>{target} must test morale when the fire phase ends.</say>
    </if>
  </routine>

  <routine id="when-fired-on"><input id="target" type="unit"/></routine>

  <routine id="calls-for-test">
    <input id="unit"/>
    <input id="lost-before"/>
    <finish with="unit.lost above lost-before"/>
  </routine>

  <reminder id="must-test" when="unit.must-test" text="{unit} must test morale when the fire phase ends."/>

  <at id="test-after-fire" end="fire">
    <each-unit where="unit.must-test">
      <say>{unit} tests morale.</say>
      <call procedure="morale"/>
    </each-unit>
  </at>

  <!-- Close combat -->

  <number id="combat-needs" label="A base kills in close combat from" value="5" house="yes" min="1" max="7"/>
  <number id="charge-combat" label="Close combat after a charge" value="1" house="yes" min="-6" max="6"/>
  <number id="shaken-combat" label="Close combat in disorder" value="-1" house="yes" min="-6" max="6"/>

  <procedure id="melee" label="Close combat" key="x" phase="combat" once="phase" reaction="yes" weight="2"
             owed-by="unit.charged" text="{unit} fights {target}"
             help="Fights one round between two units in contact.">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <require that="unit.can-attack" text="{unit} cannot attack now."/>
    <call id="bases" procedure="attackers"/>
    <call id="hits" procedure="blows"/>
    <report id="hits" label="Hits"/>
    <call id="taken" procedure="blows" unit="target" bases="target.bases"/>
    <report id="result" label="Result" is="if(hits is taken, 'tie', if(hits above taken, 'won', 'lost'))"/>
    <lose who="target" figures="hits"/>
    <lose who="unit" figures="taken"/>
    <if when="hits is taken"><say>Neither side gives way.</say></if>
    <else>
      <let id="loser" is="if(hits above taken, target, unit)"/>
      <say>{loser} has the worst of it.</say>
      <call procedure="morale" unit="loser" when="loser.in-play and not loser.leader"/>
    </else>
  </procedure>

  <routine id="attackers">
    <input id="unit"/>
    <finish with="unit.bases"/>
  </routine>

  <routine id="blows">
    <input id="unit"/>
    <input id="bases"/>
    <say as="working">{unit} strikes.</say>
    <pool id="kills" label="Close combat" dice="bases" at-least="combat-needs">
      <modifier label="Charging" when="unit.charging" add="charge-combat"/>
      <modifier label="In disorder" when="unit.disordered" add="shaken-combat"/>
    </pool>
    <finish with="kills"/>
  </routine>

  <!-- Morale -->

  <number id="morale-needs" label="Morale holds on two D6 up to" value="8" house="yes" min="0" max="12"/>
  <number id="half-morale" label="Morale at half strength or less" value="-2" house="yes" min="-20" max="20"/>
  <formula id="halved" is="unit.figures * 2 at most unit.strength"/>
  <formula id="nerve" is="morale-needs"/>

  <routine id="morale-test">
    <input id="unit"/>
    <test id="passed" label="Morale" dice="2" at-most="unit.nerve">
      <modifier label="Half strength or less" when="unit.halved" add="half-morale"/>
    </test>
    <finish with="passed"/>
  </routine>

  <procedure id="morale" label="Test morale" key="t" weight="0" batches="yes"
             text="{unit} takes a morale test"
             help="Tests a unit now. Those that must test after fire do so by themselves when the phase ends.">
    <input id="unit"/>
    <call id="passed" procedure="morale-test"/>
    <report id="result" label="Result" is="if(passed, 'pass', 'fail')"/>
    <set what="unit.must-test" to="no" quiet="yes"/>
    <set what="unit.tested" to="yes"/>
    <say when="passed">{unit} stands firm.</say>
    <call procedure="falter" when="not passed"/>
  </procedure>

  <routine id="falter">
    <input id="unit"/>
    <if when="unit.disordered">
      <call procedure="tell-of-rout"/>
      <set what="unit.shaken" to="no" quiet="yes"/>
      <set what="unit.routed" to="yes" quiet="yes"/>
    </if>
    <else><call procedure="become-shaken"/></else>
  </routine>

  <routine id="become-shaken" since="2">
    <input id="unit"/>
    <set what="unit.shaken" to="yes" quiet="yes"/>
    <say>{unit} is shaken.</say>
    <say as="table">Mark {unit} as shaken.</say>
  </routine>

  <!-- The GM's own book is not asked for numbers that only this sentence needs. -->
  <routine id="tell-of-rout" since="2">
    <input id="unit"/>
    <if when="unit.routed">
      <say>{unit} runs on.</say>
      <finish/>
    </if>
    <say as="event">{unit} breaks and runs.</say>
    <if when="charts is book">
      <say as="table">Turn {unit} about and run it a full move straight to the rear. It is routed.</say>
      <finish/>
    </if>
    <let id="inches" is="down(move-dice(unit.formation, unit.mounted) * 7 / 2 + move-plus(unit.formation, unit.mounted))"/>
    <say as="table">Turn {unit} about and run it {distance(inches)} straight to the rear. It is routed.</say>
  </routine>

  <procedure id="rally" label="Rally" key="r" phase="rally" once="turn" batches="yes" weight="8"
             text="{unit} tries to rally"
             help="A passed morale test makes a routed unit shaken, and steadies a shaken one.">
    <input id="unit"/>
    <require that="unit.disordered" text="{unit} has no need to rally."/>
    <call id="passed" procedure="morale-test"/>
    <report id="result" label="Result" is="if(passed, 'pass', 'fail')"/>
    <say when="not passed">{unit} does not rally.</say>
    <finish when="not passed"/>
    <call procedure="recover"/>
    <say>{unit} rallies.</say>
    <say as="table" when="unit.shaken">Turn {unit} to face the enemy, and mark it as shaken.</say>
    <say as="table" when="not unit.shaken">Take the marker off {unit}: it is in good order.</say>
  </procedure>

  <routine id="recover">
    <input id="unit"/>
    <set what="unit.shaken" to="unit.routed" quiet="yes"/>
    <set what="unit.routed" to="no" quiet="yes"/>
  </routine>

  <!-- For the reference sheet -->

  <how-to id="move">
    <dice>Roll the D6 that the movement charts give for the formation, and add their inches.</dice>
    <results>The unit moves up to that far. A routed unit runs straight to the rear.</results>
  </how-to>
  <how-to id="charge">
    <dice>Roll a move, with {charge-dice} D6 more. Guns and units in disorder cannot charge.</dice>
    <results>If it reaches, it fights in the close combat phase. If not, it moves the distance rolled.</results>
  </how-to>
  <how-to id="fire">
    <dice>Roll the fire chart's dice for every four figures, rounding up. A die hits on the chart's score or more.</dice>
    <modifiers>A minus raises the score needed, to 6 at most.</modifiers>
    <results>Each hit takes a figure off.</results>
  </how-to>
  <how-to id="fire-morale" procedure="fire">
    <results>A unit that loses a figure tests morale when the phase ends.</results>
  </how-to>
  <how-to id="melee">
    <dice>Both units roll a D6 for each base. A die kills a figure on {combat-needs} or more.</dice>
    <modifiers>Add them to each die.</modifiers>
    <results>The unit that loses more figures tests morale.</results>
  </how-to>
  <how-to id="morale">
    <dice>Roll two D6, and pass on {morale-needs} or less. A minus lowers that number.</dice>
    <results>A unit that fails a morale test is shaken. One that is shaken already routs.</results>
  </how-to>
  <how-to id="rally">
    <results>A passed morale test makes a routed unit shaken, and steadies a shaken one.</results>
  </how-to>

  <victory id="broken" label="Breaking point"
           loses="side.strength above 0 and side.lost * 100 at least side.strength * breaking-point"
           text="{side}: {side.lost} lost, breaks at {up(side.strength * breaking-point / 100)}"/>
  <victory id="nightfall" label="Nightfall" when="turn at least turns"
           score="-side.lost" text="Turn {turn} of {turns}"/>

  <!-- Worked examples -->

  <example id="volley" label="A volley at short range" phase="fire">
    <unit type="foot" figures="12" weapon="rifle"/>
    <enemy type="horse"/>
    <do procedure="fire" unit="unit" target="enemy" range="6" rolls="6 4 3"/>
    <expect hits="2"/>
    <expect of="enemy" figures="10" must-test="yes"/>
  </example>
  <example id="charge" label="A charge that falls short">
    <unit type="foot"/>
    <enemy type="horse"/>
    <do procedure="charge" unit="unit" target="enemy" range="10" rolls="2 3 4"/>
    <expect result="short"/>
    <expect of="enemy" charged="no"/>
  </example>
  <example id="morale" label="A shaken unit fails its test">
    <unit type="foot" figures="10" lost="10" shaken="yes"/>
    <do procedure="morale" unit="unit" rolls="3 4"/>
    <expect of="unit" shaken="no" routed="yes"/>
  </example>
</rules>
