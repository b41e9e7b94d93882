<rules id="orchard-wars" name="Orchard Wars" distance="in">
  <about>Two villages fight over the apple harvest.</about>

  <weapon id="sling" label="Sling" range="18" hits-on="5"/>
  <weapon id="apples" label="Windfalls" range="8" hits-on="4"/>

  <stat id="weapon" label="Weapon" default="apples"/>
  <stat id="pluck" label="Pluck" min="2" max="12" default="7" seen-by="side"/>
  <state id="scared" label="Scared"/>

  <type id="pickers" label="Pickers" figures="10"/>
  <type id="shepherds" label="Shepherds" figures="6">
    <value of="weapon" is="sling"/>
    <value of="pluck" is="8"/>
  </type>

  <phase id="move" label="Move" sequence="initiative" help="Each gang may move 6 inches."/>
  <phase id="throw" label="Throw" sequence="same" help="Each gang may throw once."/>

  <procedure id="throw" label="Throw" key="t" phase="throw" once="phase" weight="10">
    <input id="unit"/>
    <input id="target" label="Target" type="enemy" remembered="yes"/>
    <input id="range" label="Range" type="distance" remembered="yes" likely-max="8"/>
    <require that="range at most unit.weapon.range" text="{target} is too far away."/>
    <pool id="hits" label="Throwing" dice="up(unit.figures / 2)" at-least="unit.weapon.hits-on">
      <modifier id="hedge" label="Behind a hedge" add="-1"/>
      <modifier label="Scared" when="unit.scared" add="-1"/>
    </pool>
    <report id="hits" label="Hits"/>
    <lose who="target" figures="hits" as="fled"/>
    <call procedure="nerve" unit="target" when="hits above 0 and target.in-play"/>
  </procedure>

  <chart id="fright" label="Fright">
    <heading label="Over the gang's pluck by"/>
    <choice id="steady" label="Steady"/>
    <choice id="scared" label="Scared"/>
    <choice id="home" label="Runs home"/>
    <row to="0">          steady </row>
    <row from="1" to="3"> scared </row>
    <row from="4">        home   </row>
  </chart>

  <routine id="nerve">
    <input id="unit"/>
    <secretly like="unit.pluck">
      <roll id="dice" label="Nerve" dice="2"/>
      <let id="outcome" is="fright(dice - unit.pluck)"/>
    </secretly>
    <set what="unit.scared" to="yes" when="outcome is scared"/>
    <lose who="unit" figures="unit.figures" as="fled" when="outcome is home"/>
  </routine>

  <at id="calm-down" end="turn">
    <each-unit where="unit.scared and unit.lost-this-turn is 0">
      <set what="unit.scared" to="no"/>
    </each-unit>
  </at>

  <victory id="supper" label="It is supper time" when="turn at least 6" score="side.figures"
           text="{side} has {side.figures} in the orchard"/>
</rules>
