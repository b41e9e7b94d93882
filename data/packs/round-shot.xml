<?xml version="1.0" encoding="UTF-8"?>
<!-- A small game of Guidon's own, to be played and copied. It shows damage tracks, several weapons
     to a unit, formulas on the roster, points, and charts that do what they say. -->
<rules id="round-shot" name="Canvas and Round Shot" distance="in" version="2">
  <about>A few sailing warships a side. Shoot away a ship's rigging to catch her, batter her hull to sink her, or board her and take her whole. These rules were written for Guidon.</about>

  <stat id="wind" label="Wind" of="game" default="fresh">
    <choice id="light" label="Light"/>
    <choice id="fresh" label="Fresh"/>
    <choice id="strong" label="Strong"/>
  </stat>

  <!-- A track holds the boxes that are left. A mark's steps run as damage passes it. -->
  <stat id="hull" label="Hull" type="track" carries="yes">
    <mark left="1/3" label="Shattered" text="{unit} is shattered." help="She may strike."/>
    <mark left="0" label="Sunk" text="{unit} sinks.">
      <lose who="unit" figures="1" quiet="yes"/>
      <say as="table">Take {unit} off the table.</say>
    </mark>
  </stat>
  <stat id="rigging" label="Rigging" type="track">
    <mark left="0" label="Dismasted" text="{unit} is dismasted." help="She cannot sail."/>
  </stat>
  <stat id="crew" label="Sailors" type="track" carries="yes">
    <mark left="1/2" label="Short-handed" text="{unit} is short-handed." help="Half her dice, rounded up."/>
    <mark left="0"><call procedure="strike"/></mark>
  </stat>
  <stat id="quality" label="Crew die" type="dice" default="D8"/>
  <stat id="guns" label="Guns" holds="weapons"/>
  <stat id="build" label="Build" holds="keywords"/>
  <stat id="captain" label="Commanded by" type="text"/>
  <stat id="canvas" label="Speed under full sail" default="6" quiet="yes"/>

  <state id="ablaze" label="On fire" news="bad" boxes="yes"/>
  <state id="rudderless" label="Rudder gone" news="bad" boxes="yes"/>
  <state id="struck" label="Struck" news="bad"/>

  <!-- With show="yes" a formula is on the roster, and follows the damage. -->
  <formula id="speed" label="Speed" show="yes"
           is="distance(up(unit.canvas * unit.rigging / max(unit.rigging-full, 1)))"/>
  <formula id="short-handed" is="unit.crew at most unit.crew-full / 2"/>
  <formula id="shattered" is="unit.hull at most unit.hull-full / 3"/>
  <formula id="points-lost" of="side" is="sum(ship.points for ship in side.units-lost)"/>
  <formula id="points-fielded" of="side" is="sum(ship.points for ship in side.all-units)"/>

  <!-- Declaring a weapon's stats labels the sheet's columns, and makes a misspelt one a mistake. -->
  <weapon-stat id="range" label="Range" type="distance"/>
  <weapon-stat id="damage" label="Damage" type="dice"/>
  <weapon-stat id="cost" label="Points"/>
  <keyword id="smasher" label="Smasher" help="+1 to hit within 4 inches."/>
  <keyword id="stout" label="Stout" help="1 less hull from each broadside."/>
  <weapon id="light-gun" label="Light gun" range='12"' damage="1" cost="3"/>
  <weapon id="heavy-gun" label="Heavy gun" range='16"' damage="2" cost="7"/>
  <weapon id="carronade" label="Carronade" range='4"' damage="D3" cost="4" keywords="smasher"/>

  <!-- The price follows whatever is changed in Prepare. -->
  <points is="unit.hull + unit.rigging + unit.crew + unit.guns.cost + unit.quality.sides + 5 * unit.build.stout"/>

  <type id="two-decker" label="Two-decker">
    <value of="hull" is="27"/> <value of="rigging" is="16"/> <value of="crew" is="8"/>
    <value of="guns" is="4 heavy-gun, 3 light-gun"/> <value of="build" is="stout"/>
  </type>
  <type id="frigate" label="Frigate">
    <value of="hull" is="18"/> <value of="rigging" is="12"/> <value of="crew" is="6"/>
    <value of="guns" is="2 heavy-gun, 2 light-gun, carronade"/> <value of="canvas" is="8"/>
  </type>
  <type id="brig" label="Brig">
    <value of="hull" is="12"/> <value of="rigging" is="9"/> <value of="crew" is="4"/>
    <value of="guns" is="light-gun, 3 carronade"/> <value of="canvas" is="9"/>
  </type>

  <phase id="sailing" label="Sailing" sequence="initiative"
         help="Move each ship. She may turn up to 45° at the start and again halfway."/>
  <phase id="action" label="Action" sequence="alternate" first="initiative"
         help="Take turns, a ship at a time. Each fires, boards or repairs."/>

  <!-- Weather and sailing -->

  <chart id="weather" label="Weather" roll="D6" cells="text" help="Roll at the start of each turn after the first.">
    <row is="1">The wind drops. <set what="wind" to="if(wind is strong, fresh, light)" quiet="yes"/></row>
    <row is="2">The wind backs 45°.</row>
    <row is="3-4">The wind holds.</row>
    <row is="5">The wind veers 45°.</row>
    <row is="6">The wind rises. <set what="wind" to="if(wind is light, fresh, strong)" quiet="yes"/></row>
  </chart>
  <at id="weather" start="turn"><consult chart="weather" when="turn above 1"/></at>

  <chart id="way" label="Added to speed" distances="cells" text="The wind adds {value}.">
    <heading label="Wind"/>
    <column id="bow" label="On the bow"/> <column id="beam" label="Abeam"/> <column id="stern" label="Astern"/>
    <row id="light">  -4 -1 -2 </row>
    <row id="fresh">  -3  1  0 </row>
    <row id="strong"> -3  2  3 </row>
  </chart>

  <procedure id="sail" label="Sail" text="{unit} makes sail" key="s" phase="sailing" once="turn" weight="1">
    <input id="unit" label="Ship"/>
    <input id="bearing" label="Wind" default="beam" remembered="yes">
      <choice id="bow" label="On the bow"/> <choice id="beam" label="Abeam"/> <choice id="stern" label="Astern"/>
    </input>
    <require that="unit.rigging above 0" text="{unit} is dismasted."/>
    <let id="run" is="max(unit.speed + way(wind, bearing), 1)"/>
    <may-move who="unit" distance="run"/>
    <say as="table" when="not unit.rudderless">{unit} sails up to {run}.</say>
    <say as="table" when="unit.rudderless">{unit} sails up to {run}, straight ahead.</say>
  </procedure>

  <!-- Gunnery -->

  <chart id="to-hit" label="To hit" text="">
    <heading label="Range"/>
    <row is='0-4"'>3+</row>
    <row is='4-10"'>4+</row>
    <row is='10-16"'>5+</row>
  </chart>

  <procedure id="fire" label="Broadside" key="f" phase="action" once="turn" weight="8"
             text="{unit} fires into {target} at {range}">
    <input id="unit" label="Ship"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" likely-max="12"/>
    <input id="aim" label="Aim at" default="hull">
      <choice id="hull" label="Hull"/> <choice id="rigging" label="Rigging"/>
    </input>
    <require that="range at most highest(gun.range for gun in unit.guns)" text="No gun of {unit} reaches so far."/>
    <let id="boxes" is="0"/>
    <let id="critical" is="no"/>
    <!-- One roll for each kind of gun that reaches. -->
    <each id="gun" in="unit.guns.kinds" where="range at most gun.range">
      <let id="guns" is="count(other in unit.guns where other is gun)"/>
      <say as="working">{guns} × {gun}</say>
      <pool id="hits" label="To hit" dice="if(unit.short-handed, up(guns / 2), guns)"
            at-least="to-hit(range)" easiest="2" hardest="6">
        <modifier id="raking" label="Raking her bow or stern" add="1"/>
        <modifier label="Smasher" when="gun.smasher and range at most 4" add="1"/>
        <modifier label="Target dismasted" when="target.rigging is 0" add="1"/>
        <modifier label="Strong wind" when="wind is strong" add="-1"/>
      </pool>
      <roll id="harm" label="Damage" dice="hits" die="gun.damage" when="hits above 0"/>
      <say as="working" when="hits above 0">Boxes: {hits} × {gun.damage} = {harm}</say>
      <let id="boxes" is="boxes + harm"/>
      <let id="critical" is="critical or hits.sixes above 0"/>
    </each>
    <let id="boxes" label="Through her stout sides" is="max(boxes - target.build.stout, 0)"
         when="aim is hull and target.build.stout"/>
    <report id="boxes" label="Boxes"/>
    <report id="critical" label="Critical hit"/>
    <say when="boxes is 0 and not critical">The broadside does no harm.</say>
    <if when="aim is hull">
      <damage what="target.hull" amount="boxes"/>
      <consult chart="hull-hits" unit="target" when="critical and target.in-play"/>
    </if>
    <else>
      <damage what="target.rigging" amount="boxes"/>
      <consult chart="hits-aloft" unit="target" when="critical"/>
    </else>
  </procedure>

  <!-- A row says its sentence and runs its steps. `then` goes on to another chart. -->
  <chart id="hull-hits" label="Critical hit on the hull" roll="2D6" cells="text">
    <input id="unit"/>
    <row is="2" then="flames">A lantern falls by the magazine. <set what="unit.ablaze" to="yes" quiet="yes"/></row>
    <row is="3-4">The rudder is shot away: she cannot turn. <set what="unit.rudderless" to="yes" quiet="yes"/></row>
    <row is="5-6">A gun is dismounted, at random.
      <pick id="gun" label="Which gun" from="unit.guns"/>
      <drop what="unit.guns" item="gun" quiet="yes"/>
      <say as="table" when="gun">{unit} loses a gun: {gun}.</say>
    </row>
    <row is="7-8">Splinters: 1 sailor. <damage what="unit.crew"/></row>
    <row is="9-10">Holed low: D3 hull. <damage label="Hull" what="unit.hull" amount="D3"/></row>
    <row is="11">Fire breaks out. <set what="unit.ablaze" to="yes" quiet="yes"/></row>
    <row is="12">The captain falls: the crew die is one size smaller.
      <set what="unit.quality" to="shift(unit.quality, -1)" quiet="yes"/>
    </row>
  </chart>

  <chart id="hits-aloft" label="Critical hit aloft" roll="D6" cells="text">
    <input id="unit"/>
    <row is="1" then="hull-hits">A shot falls low.</row>
    <row is="2-3">The tops are swept: 1 sailor. <damage what="unit.crew"/></row>
    <row is="4-5">A yard is shot through: 1 rigging. <damage what="unit.rigging"/></row>
    <row is="6">A mast falls: D3+1 rigging. <damage label="Rigging" what="unit.rigging" amount="D3+1"/></row>
  </chart>

  <chart id="flames" label="Fire aboard" roll="D6" cells="text">
    <input id="unit"/>
    <row is="1">The fire spreads: D6 hull. <damage label="Hull" what="unit.hull" amount="D6"/></row>
    <row is="2-3">The sails catch: 2 rigging. <damage what="unit.rigging" amount="2"/></row>
    <row is="4-5">The decks burn: 1 hull. <damage what="unit.hull"/></row>
    <row is="6">The fire dies. <set what="unit.ablaze" to="no" quiet="yes"/></row>
  </chart>

  <!-- Boarding, repairs and striking -->

  <procedure id="board" label="Board" key="b" phase="action" once="turn" counts-as="fire" weight="1"
             text="{unit} boards {target}" help="The ships must touch.">
    <input id="unit" label="Ship"/>
    <input id="target" label="Target" type="enemy"/>
    <opposed id="margin" label="Boarding">
      <roll id="attack" label="Boarders" die="unit.quality" plus="unit.crew"/>
      <roll id="defence" label="Defenders" die="target.quality" plus="target.crew + 1"/>
    </opposed>
    <report id="margin" label="Won by"/>
    <say when="margin is 0">Neither crew gives way.</say>
    <damage what="target.crew" amount="up(margin / 2)" when="margin above 0"/>
    <damage what="unit.crew" amount="up(-margin / 2)" when="margin below 0"/>
  </procedure>

  <procedure id="mend" label="Repair" key="r" phase="action" once="turn" counts-as="fire" weight="1"
             text="{unit} makes repairs">
    <input id="unit" label="Ship"/>
    <require that="unit.ablaze or unit.rudderless or unit.rigging below unit.rigging-full"
             text="{unit} has nothing to repair."/>
    <test id="mended" label="Repair" die="unit.quality" at-least="4+"/>
    <report id="mended" label="Repaired"/>
    <if when="not mended"><say>Nothing is repaired.</say></if>
    <else when="unit.ablaze">
      <set what="unit.ablaze" to="no" quiet="yes"/> <say as="table">The fire is put out.</say>
    </else>
    <else when="unit.rudderless">
      <set what="unit.rudderless" to="no" quiet="yes"/> <say as="table">She answers her helm again.</say>
    </else>
    <else><repair what="unit.rigging" amount="2"/></else>
  </procedure>

  <routine id="strike">
    <input id="unit"/>
    <finish when="not unit.in-play"/>
    <set what="unit.struck" to="yes" quiet="yes"/>
    <say as="event">{unit} strikes her colours.</say>
    <lose who="unit" figures="1" as="captured" quiet="yes"/>
    <say as="table">Take {unit} off the table.</say>
  </routine>

  <!-- A mark's steps do not run when the GM crosses off the last box by hand. -->
  <at id="by-hand" after="action">
    <each id="unit" in="changed" where="unit.in-play">
      <if when="unit.hull-full and unit.hull is 0">
        <say as="event">{unit} sinks.</say>
        <lose who="unit" figures="1" quiet="yes"/>
        <say as="table">Take {unit} off the table.</say>
      </if>
      <call procedure="strike" when="unit.crew-full and unit.crew is 0"/>
    </each>
  </at>

  <at id="reckoning" end="turn">
    <each-unit where="unit.ablaze"><consult chart="flames"/></each-unit>
    <each-unit where="unit.shattered">
      <say as="working">{unit} is shattered.</say>
      <test id="fights-on" label="Fight on" die="unit.quality" at-least="3+"/>
      <call procedure="strike" when="not fights-on"/>
    </each-unit>
  </at>

  <victory id="beaten" label="Heavy losses" loses="side.points-lost above side.points-fielded / 2"
           text="{side} has lost {side.points-lost} of {side.points-fielded} points."/>
  <victory id="nightfall" label="Nightfall" when="turn at least 10" score="side.enemy.points-lost"/>

  <how-to id="sail">
    <results>Speed falls in step with the rigging, rounded up. Add the wind; a ship with any rigging makes at least {distance(1)}.</results>
  </how-to>
  <how-to id="fire">
    <dice>The target must be off one side. Roll a D6 for each gun in range. A 1 always misses, and a 6 always hits.</dice>
    <results>Each hit crosses its damage off the hull or the rigging, as aimed. If any die shows 6, roll one critical hit.</results>
  </how-to>
  <how-to id="board">
    <dice>Each ship rolls her crew die and adds her sailors. The defender adds 1.</dice>
    <results>The loser crosses off half the difference in sailors, rounded up. With none left she strikes.</results>
  </how-to>
  <how-to id="mend">
    <dice>Roll the crew die: 4 or more succeeds.</dice>
    <results>Put out a fire, or else mend the rudder, or else restore 2 rigging.</results>
    <results>As the turn ends, roll for each fire. Then a shattered ship needs 3 or more on her crew die, or strikes.</results>
  </how-to>

  <example id="broadside" label="A broadside with a critical hit" phase="action">
    <unit id="ours" type="frigate"/>
    <enemy id="theirs" type="two-decker"/>
    <do procedure="fire" unit="ours" target="theirs" range="8" rolls="6 4 5 1 3 4"/>
    <expect boxes="4" critical="yes"/>
    <expect of="theirs" hull="23" crew="7"/>
  </example>
  <example id="chase" label="Damage aloft slows a ship" phase="action">
    <unit id="ours" type="two-decker"/>
    <enemy id="theirs" type="frigate"/>
    <do procedure="fire" unit="ours" target="theirs" range="14" aim="rigging" rolls="5 5 2 1"/>
    <expect of="theirs" rigging="8" speed="6"/>
  </example>
  <example id="prize" label="A brig is taken by boarding" phase="action">
    <unit id="ours" type="frigate"/>
    <enemy id="theirs" type="brig"/>
    <do procedure="board" unit="ours" target="theirs" rolls="8 2"/>
    <expect margin="7"/>
    <expect of="theirs" crew="0" struck="yes" in-play="no"/>
  </example>
</rules>
