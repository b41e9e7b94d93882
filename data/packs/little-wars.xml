<?xml version="1.0" encoding="UTF-8"?>
<rules id="little-wars" name="Little Wars" version="2" distance="in" ends="never" sheet="charts">
  <about>Toy soldiers on the floor, against the clock. The guns really shoot, and no dice are thrown
    in battle: Guidon times the moves, settles the melees, and keeps the prisoners and the score.</about>
  <credit>From Little Wars by H. G. Wells (1913), which is in the public domain. The wording is ours.</credit>

  <option id="variety" label="Kind of game" default="finish">
    <choice id="finish" label="Fight to the Finish"/>
    <choice id="rear" label="Blow at the Rear"/>
    <choice id="defensive" label="Defensive Game"/>
  </option>
  <option id="chances-of-war" label="Chances of war" default="no"
          help="Each side leaves out 12 infantry, and gets 2D6 of them back"/>

  <number id="foot-move" value="12" distance="yes" label="An infantry move"/>
  <number id="horse-move" value="24" distance="yes" label="A cavalry move"/>
  <number id="near" value="6" distance="yes" label="Near enough to serve, fight or escort"/>
  <number id="gun-crew" value="4" label="Men to work or take a gun"/>
  <number id="most-shots" value="4" label="Shots in a move"/>
  <number id="to-an-escort" value="7" min="1" label="Prisoners to one escort"/>
  <number id="men-a-minute" value="30" min="1" label="Men moved in a minute"/>
  <number id="retreat-moves" value="6" label="Moves for a retreat"/>

  <stat id="prisoners" label="Prisoners" help="Those that it is escorting" baggage="yes"/>
  <!-- Freed men still count as captured until they have fetched their arms. -->
  <stat id="freed" label="Freed, unarmed" baggage="yes"/>
  <memo id="first-player" of="side"/>
  <memo id="defender" of="side"/>
  <memo id="men-moved" of="side" lasts="turn"/>
  <memo id="retreating" of="side"/>
  <memo id="moves-left" of="side" holds="number"/>
  <memo id="prize" of="side" holds="number"/>

  <type id="infantry" label="Infantry" figures="20" points="unit.figures"/>
  <type id="cavalry" label="Cavalry" figures="12" points="up(1.5 * unit.figures)"/>
  <type id="gun" label="Gun" figures="1" max-figures="1" points="10"/>

  <formula id="is-gun" is="unit.type is gun"/>
  <formula id="soldiers" is="if(unit.is-gun, 0, unit.figures)"/>
  <formula id="captives" is="max(unit.captured - unit.freed, 0)"/>
  <formula id="mustered" of="side"
           is="sum(u.figures + u.dead + u.fled + u.captured for u in side.all-units where not u.is-gun)"/>
  <formula id="still-fighting" of="side" is="side.soldiers + side.all-units.freed"/>
  <formula id="allowance" of="side" is="up(side.soldiers / men-a-minute) + side.is-gun"/>
  <formula id="too-few" of="side" is="side.still-fighting below if(side.mustered below 50, 10, 15)"/>

  <!-- The score. Men who have left over their back line are alive and free, so they count. -->
  <formula id="worth" is="if(unit.is-gun, 10, if(unit.type is cavalry, 1.5, 1))"/>
  <formula id="tally" of="side" is="side.prize
    + sum(u.worth * (if(u.in-play, u.figures, 0) + u.fled + u.freed) for u in side.all-units)
    + (side.all-units.captives + side.enemy.all-units.captives) / 2"/>
  <phrase id="score-in-words" of="side">
    <say when="side.tally is down(side.tally)">{plural(down(side.tally), 'point', 'points')}</say>
    <say>{down(side.tally)}½ points</say>
  </phrase>
  <standing id="score" of="side" text="{side.score-in-words}"/>

  <!-- The turn: each player's move. The first two phases come only before the first. -->

  <phase id="country" label="The Country" when="turn is 1"
         help="One player lays out the Country, and the other chooses his side of it. Then they toss."/>
  <phase id="putting-down" label="Putting down" when="turn is 1" sequence="in-order"
         help="Before the first move, the players set out their men. This is not timed."
         by="if(variety is defensive, side.defender, side.first-player)" prompt="{active.where-to-put}"/>
  <phase id="move" label="Move" sequence="in-order" by="side.first-player"
         help="Guns first, then the men. Melees are settled when time is called."
         minutes="side.allowance" waiting="unit.is-gun and not (unit.used-move or unit.side.men-moved)"
         prompt="{active} has {plural(active.allowance, 'minute', 'minutes')}. Guns first, then the men. Melees are settled when time is called."/>

  <phrase id="where-to-put" of="side">
    <say when="side.defender">{side} sets out anywhere in its own half, but no nearer to the middle than a move.</say>
    <say when="variety is defensive">{side} sets out one move in from its back line.</say>
    <say>{side} sets out along its back line. With a curtain, both do so at once.</say>
  </phrase>

  <at id="toss" end="country">
    <let id="one" is="first(s in game.sides)"/>
    <roll id="coin" die="D2" text="The toss: 1 for {one}, 2 for {one.enemy}"/>
    <let id="winner" is="if(coin is 1, one, one.enemy)"/>
    <call procedure="take-chances" when="chances-of-war"/>
    <if when="variety is defensive">
      <set what="winner.defender" to="yes"/>
      <set what="winner.enemy.first-player" to="yes"/>
      <say as="event">{winner} wins the toss and defends. {winner.enemy} moves first.</say>
      <call procedure="weaken" side="winner"/>
    </if>
    <else>
      <set what="winner.first-player" to="yes"/>
      <say as="event">{winner} wins the toss and moves first.</say>
    </else>
  </at>

  <routine id="take-chances">
    <each id="side" in="game.sides">
      <let id="foot" is="best(u in side.units where u.type is infantry by u.figures)"/>
      <roll id="back" dice="2" text="Chances of war for {side}" when="foot.figures at least 12"/>
      <resize who="foot" figures="foot.figures - 12 + back" when="back"/>
    </each>
  </routine>

  <!-- The defender has two thirds of the attacker's strength. -->
  <routine id="weaken">
    <input id="side" type="side"/>
    <let id="share" is="min(1, 2 * side.enemy.soldiers / (3 * max(side.soldiers, 1)))"/>
    <each id="u" in="side.units" where="not u.is-gun and share below 1">
      <resize who="u" figures="nearest(u.figures * share)"/>
    </each>
    <repeat times="min(100, max(0, side.is-gun - nearest(2 * side.enemy.is-gun / 3)))">
      <remove who="first(u in side.units where u.is-gun)" lost="no"/>
    </repeat>
  </routine>

  <at id="judge" end="go" phase="move">
    <add what="active.moves-left" amount="-1" when="active.retreating"/>
    <if when="active.retreating and (active.moves-left is 0 or active.soldiers is 0)">
      <each id="u" in="active.units" where="not u.is-gun">
        <lose who="u" figures="u.figures" as="captured"/>
      </each>
      <call procedure="reward" side="active.enemy"/>
      <end-battle winner="active.enemy" text="The retreat is over, and whatever is left on the field gives itself up."/>
    </if>
    <let id="beaten" is="those(s in game.sides where s.still-fighting is 0
      or (s.enemy.defender and 4 * s.still-fighting below s.mustered))"/>
    <if when="beaten is 1">
      <let id="loser" is="first(s in beaten)"/>
      <call procedure="reward" side="loser.enemy"/>
      <end-battle when="loser.still-fighting" winner="loser.enemy" text="The attack is down to less than a quarter of its men."/>
      <end-battle winner="loser.enemy" text="{loser} has nobody left on the field."/>
    </if>
    <if when="beaten or (variety is not defensive and all(s.too-few and not s.retreating for s in game.sides))">
      <each id="side" in="game.sides">
        <set what="side.prize" to="50"/>
      </each>
      <end-battle text="Both forces are too weak to go on, and share the points for victory."/>
    </if>
  </at>

  <!-- Guns that nobody is left to defend are the victor's for the taking. -->
  <routine id="reward">
    <input id="side" type="side"/>
    <set what="side.prize" to="100"/>
    <transfer who="those(u in side.enemy.units where u.is-gun)" to="side" when="side.enemy.soldiers is 0"/>
  </routine>

  <!-- Guns and moving -->

  <procedure id="fire" label="Fire a gun" key="f" phase="move" once="turn" counts-as="move" weight="8"
             help="The player shoots. Say how many men fell." text="{unit} fires {plural(shots, 'shot', 'shots')}.">
    <input id="unit" label="Gun" where="unit.is-gun"/>
    <input id="target" label="Target" type="enemy" where="not target.is-gun" remembered="yes"/>
    <input id="dead" label="Men down" likely-max="8"/>
    <input id="shots" label="Shots" default="most-shots" min="1" likely-max="4"/>
    <input id="crew" label="Men at the gun" default="gun-crew" likely-max="8"/>
    <require that="unit.is-gun" strict="yes" about="unit" text="{unit} is not a gun."/>
    <require that="turn above 1 or unit.side.defender" order="yes"
             text="No gun fires before the first player's second move."/>
    <require that="not unit.side.men-moved" order="yes" text="Guns come first, and the men have moved."/>
    <require that="min(crew, unit.side.soldiers) at least gun-crew" about="crew"
             text="A gun needs {gun-crew} men within {near}."/>
    <require that="shots at most most-shots" about="shots" text="A gun has at most {most-shots} shots in a move."/>
    <require that="not target.is-gun" strict="yes" about="target" text="{target} is a gun, not a body of men."/>
    <require that="dead at most target.figures" strict="yes" about="dead" text="There are only {target.figures}."/>
    <say when="dead is 0">Nobody is hit.</say>
    <lose who="target" figures="dead"/>
    <say as="table">Leave the gun aimed as it last fired, with two men at its trail.</say>
  </procedure>

  <procedure id="fall" label="More men fall" key="k" phase="move" reaction="yes" weight="1"
             help="The same shots brought down men of another unit, on either side.">
    <input id="unit" where="not unit.is-gun"/>
    <input id="men" label="Men down" min="1" likely-max="3"/>
    <require that="not unit.is-gun" strict="yes" about="unit" text="{unit} is a gun, not a body of men."/>
    <call procedure="must-have"/>
    <lose who="unit" figures="men"/>
  </procedure>

  <procedure id="move" label="Move" key="m" phase="move" once="turn" weight="2"
             help="Says how far men or a gun may go. A gun that moves does not fire.">
    <input id="unit"/>
    <input id="crew" label="Men at the gun" default="gun-crew" when="unit.is-gun" likely-max="8"/>
    <input id="riders" label="Cavalry among them" default="0" when="unit.is-gun" likely-max="4"/>
    <require when="unit.is-gun" that="not unit.side.men-moved" order="yes" text="Guns come first, and the men have moved."/>
    <require when="unit.is-gun" that="min(crew, unit.side.soldiers) at least gun-crew" about="crew"
             text="A gun needs {gun-crew} men within {near}."/>
    <let id="far" is="if(unit.type is cavalry or (unit.is-gun and riders at least gun-crew), horse-move, foot-move)"/>
    <may-move who="unit" distance="far"/>
    <say as="table">Move {unit} up to {far}.</say>
    <say as="table" when="unit.is-gun">Its men go with it. Set it down with its muzzle toward where it came from.</say>
    <set what="unit.side.men-moved" to="yes" when="not unit.is-gun"/>
  </procedure>

  <procedure id="capture" label="Capture a gun" key="g" phase="move" weight="1" text="{unit} closes on {target}."
             help="Your men have passed its axle, and none of its own are near.">
    <input id="unit" where="not unit.is-gun"/>
    <input id="target" label="Gun" type="enemy" where="target.is-gun"/>
    <input id="men" label="Men past its axle" default="gun-crew" likely-max="8"/>
    <input id="defenders" label="Its own men near it" default="0" likely-max="2"/>
    <require that="not unit.is-gun" strict="yes" about="unit" text="{unit} is a gun, not a body of men."/>
    <require that="target.is-gun" strict="yes" about="target" text="{target} is not a gun."/>
    <require that="min(men, unit.side.soldiers) at least gun-crew" about="men" text="It takes {gun-crew} men to capture a gun."/>
    <require that="defenders is 0" about="defenders"
             text="The gun is in dispute while a man of its own side is within {near}."/>
    <set what="unit.side.men-moved" to="yes"/>
    <transfer who="target" to="unit.side"/>
  </procedure>

  <!-- Melee and prisoners -->

  <procedure id="melee" label="Melee" key="h" phase="move" weight="4" text="{unit} charges {target}: {men} against {target-men}."
             help="Count the men in contact, and all who are near them.">
    <input id="unit" where="not unit.is-gun"/>
    <input id="target" label="Target" type="enemy" where="not target.is-gun"/>
    <input id="men" label="Men who charge" min="1" likely-max="20"/>
    <input id="target-men" label="Men who are charged" min="1" likely-max="20"/>
    <input id="support" label="Support" help="Friends of the smaller force within a move of it" optional="yes" likely-max="10"/>
    <input id="with" label="Other units that charge" type="friends" optional="yes" where="not with.is-gun"/>
    <input id="against" label="Other units that are charged" type="enemies" optional="yes" where="not against.is-gun"/>
    <require that="not unit.is-gun" strict="yes" about="unit" text="{unit} is a gun, not a body of men."/>
    <require that="not target.is-gun" strict="yes" about="target" text="{target} is a gun, not a body of men."/>
    <let id="ours" is="those(u in game.units where u.soldiers and (u is unit or any(w in with where w is u)))"/>
    <let id="theirs" is="those(u in game.units where u.soldiers and (u is target or any(a in against where a is u)))"/>
    <require that="men at most ours.figures" strict="yes" about="men"
             text="There are only {ours.figures}. Name the other units that take part."/>
    <require that="target-men at most theirs.figures" strict="yes" about="target-men"
             text="There are only {theirs.figures}. Name the other units that take part."/>
    <set what="unit.side.men-moved" to="yes"/>

    <let id="fewer" is="min(men, target-men)"/>
    <ask id="support" when="men is not target-men and not support" type="number" default="0"
         prompt="How many friends do the {fewer} have within a move?"/>
    <let id="isolated" is="men is not target-men and 2 * support below fewer"/>
    <let id="taken" is="if(isolated, min(abs(men - target-men), fewer), 0)"/>
    <let id="dead" is="fewer - taken"/>
    <report id="dead" label="Dead on each side"/>
    <report id="captured" label="Prisoners" is="taken"/>
    <say as="working" when="men is target-men">The numbers are equal, so all of them fall.</say>
    <say as="working" when="men is not target-men and not isolated">The {fewer} have {support} in support, which is at least half: each kills a man and is killed.</say>
    <say as="working" when="isolated">The {fewer} have {support} in support, which is less than half, so they are isolated: {taken} taken, and {fewer} − {taken} = {dead} dead on each side.</say>

    <call procedure="share-losses" units="ours" men="dead"/>
    <call procedure="share-losses" units="theirs" men="dead"/>
    <call procedure="take-prisoners" when="taken and men below target-men" units="ours" captors="theirs" men="taken"/>
    <call procedure="take-prisoners" when="taken and men above target-men" units="theirs" captors="ours" men="taken"/>
  </procedure>

  <!-- Where there is a choice of who falls, it is the charging player's. -->
  <routine id="share-losses">
    <input id="units" type="units"/>
    <input id="men"/>
    <input id="alive" type="switch" default="no"/>
    <let id="others" is="units.figures"/>
    <each id="u" in="units" where="men above 0">
      <let id="others" is="others - u.figures"/>
      <let id="most" is="min(men, u.figures)"/>
      <let id="choice" is="most above max(men - others, 0)"/>
      <ask id="dead" when="choice and not alive" type="number" min="max(men - others, 0)" max="most" default="most"
           prompt="How many of the dead are from {u}? Left to share out: {men}."/>
      <ask id="taken" when="choice and alive" type="number" min="max(men - others, 0)" max="most" default="most"
           prompt="How many of the prisoners are from {u}? Left to share out: {men}."/>
      <let id="share" is="if(choice, dead + taken, most)"/>
      <lose who="u" figures="share" when="not alive"/>
      <lose who="u" figures="share" when="alive" as="captured"/>
      <let id="men" is="men - share"/>
    </each>
  </routine>

  <routine id="take-prisoners">
    <input id="units" type="units"/>
    <input id="captors" type="units"/>
    <input id="men"/>
    <call procedure="share-losses" alive="yes"/>
    <let id="escort" is="best(u in captors by u.figures)"/>
    <add what="escort.prisoners" amount="men" quiet="yes"/>
    <say as="event">{escort} takes {plural(men, 'man', 'men')} prisoner.</say>
    <say as="table">Keep {plural(up(escort.prisoners / to-an-escort), 'man', 'men')} of {escort} within {near} of its prisoners.</say>
  </routine>

  <procedure id="surrender" label="Surrender" key="s" phase="move" reaction="yes" weight="1"
             text="{unit} shows the white flag." help="An isolated body may give itself up at any time.">
    <input id="unit" where="not unit.is-gun"/>
    <input id="target" label="To" type="enemy" where="not target.is-gun"/>
    <input id="men" label="Men" min="1" likely-max="6"/>
    <input id="support" label="Support" help="Friends within a move of them" default="0" likely-max="3"/>
    <require that="not unit.is-gun" strict="yes" about="unit" text="{unit} is a gun, not a body of men."/>
    <require that="not target.is-gun" strict="yes" about="target" text="{target} is a gun, not a body of men."/>
    <require that="2 * support below men" about="support" text="Only an isolated body may surrender."/>
    <call procedure="must-have"/>
    <call procedure="take-prisoners" units="those(u in game.units where u is unit)"
          captors="those(u in game.units where u is target)"/>
  </procedure>

  <procedure id="to-the-rear" label="Prisoners to the rear" key="p" phase="move" weight="1"
             text="{unit} brings its prisoners to the back line." help="There they are past rescue, and the escort is free to fight.">
    <input id="unit" where="unit.prisoners"/>
    <input id="men" label="Prisoners" min="1" default="unit.prisoners"/>
    <require that="unit.prisoners" strict="yes" about="unit" text="{unit} has no prisoners."/>
    <require that="men at most unit.prisoners" strict="yes" about="men" text="There are only {unit.prisoners}."/>
    <add what="unit.prisoners" amount="-men" quiet="yes"/>
    <say>Past rescue: {plural(men, 'prisoner', 'prisoners')}.</say>
  </procedure>

  <procedure id="free" label="Free prisoners" key="e" phase="move" reaction="yes" weight="1"
             text="{unit} loses hold of its prisoners." help="Their escort is dead, or has left them.">
    <input id="unit" label="Escort" where="unit.prisoners"/>
    <input id="men" label="Prisoners" min="1" default="unit.prisoners"/>
    <require that="unit.prisoners" strict="yes" about="unit" text="{unit} has no prisoners."/>
    <require that="men at most unit.prisoners" strict="yes" about="men" text="There are only {unit.prisoners}."/>
    <call procedure="release"/>
  </procedure>

  <at id="escorts" after="action">
    <each id="unit" in="changed" where="unit.prisoners above unit.figures * to-an-escort">
      <say>{unit} has too few men left to guard its prisoners.</say>
      <call procedure="release" men="unit.prisoners - unit.figures * to-an-escort"/>
    </each>
  </at>

  <at id="tidy" after="action">
    <each id="unit" in="changed">
      <clear what="unit.prisoners" when="unit.prisoners is 0"/>
      <clear what="unit.freed" when="unit.freed is 0"/>
    </each>
  </at>

  <routine id="release">
    <input id="unit"/>
    <input id="men"/>
    <add what="unit.prisoners" amount="-men" quiet="yes"/>
    <let id="others" is="unit.enemy.all-units.captives"/>
    <each id="u" in="unit.enemy.all-units" where="u.captives and men above 0">
      <let id="others" is="others - u.captives"/>
      <let id="most" is="min(men, u.captives)"/>
      <let id="choice" is="most above max(men - others, 0)"/>
      <ask id="chosen" when="choice" type="number" min="max(men - others, 0)" max="most" default="most"
           prompt="How many of the prisoners are from {u}? Left to share out: {men}."/>
      <let id="share" is="if(choice, chosen, most)"/>
      <add what="u.freed" amount="share" quiet="yes"/>
      <say as="event" when="share">Set free: {plural(share, 'man', 'men')} of {u}.</say>
      <let id="men" is="men - share"/>
    </each>
    <say as="table">They stay put for the rest of this move, and must then go to their own back line for arms.</say>
  </routine>

  <!-- It is the side's, since a unit may have nobody left but its freed men. -->
  <procedure id="rearm" label="Rearm freed men" key="a" phase="move" weight="2" offered="game.all-units.freed"
             help="They have reached their own back line, and can fight again.">
    <input id="side" label="Side" type="side" default="active"/>
    <input id="men" label="Men" min="1" default="side.all-units.freed"/>
    <require that="side.all-units.freed" strict="yes" about="side" text="{side} has no freed men."/>
    <require that="men at most side.all-units.freed" strict="yes" about="men" text="There are only {side.all-units.freed}."/>
    <let id="others" is="side.all-units.freed"/>
    <each id="u" in="side.all-units" where="u.freed and men above 0">
      <let id="others" is="others - u.freed"/>
      <let id="most" is="min(men, u.freed)"/>
      <let id="choice" is="most above max(men - others, 0)"/>
      <ask id="chosen" when="choice" type="number" min="max(men - others, 0)" max="most" default="most"
           prompt="How many of the freed men are from {u}? Left to share out: {men}."/>
      <let id="share" is="if(choice, chosen, most)"/>
      <add what="u.freed" amount="-share" quiet="yes"/>
      <recover who="u" figures="share" as="captured"/>
      <let id="men" is="men - share"/>
    </each>
  </procedure>

  <!-- The back lines -->

  <procedure id="withdraw" label="Leave the field" key="w" phase="move" weight="1"
             text="{unit} falls back over its own back line." help="They fight no more, but still count for the score.">
    <input id="unit"/>
    <input id="men" label="Men" min="1" default="unit.figures" when="not unit.is-gun" likely-max="5"/>
    <call procedure="must-have"/>
    <lose who="unit" figures="men" as="fled"/>
  </procedure>

  <procedure id="reach" label="Reach the enemy's back line" key="b" phase="move" weight="1"
             text="{unit} reaches the enemy's back line." help="This decides a Blow at the Rear or a Defensive Game.">
    <input id="unit" where="not unit.is-gun"/>
    <input id="men" label="Men" min="1" default="3" when="variety is rear"/>
    <require that="variety is not finish" strict="yes" text="That decides nothing in a Fight to the Finish."/>
    <require that="not unit.is-gun" strict="yes" about="unit" text="{unit} is a gun, not a body of men."/>
    <require that="not (unit.side.retreating or unit.enemy.retreating)" strict="yes" text="The blow has been struck already."/>
    <require that="not unit.side.defender" strict="yes" text="The defender wins by holding his own back line."/>
    <require when="variety is rear" that="min(men, unit.side.soldiers) at least 3" about="men" text="It takes three men to strike the blow."/>
    <require when="variety is defensive" that="4 * unit.side.still-fighting at least unit.side.mustered"
             text="The attack is down to less than a quarter of its men."/>
    <if when="variety is defensive">
      <call procedure="reward" side="unit.side"/>
      <end-battle winner="unit.side" text="The attack has come through."/>
    </if>
    <set what="unit.enemy.retreating" to="yes"/>
    <set what="unit.enemy.moves-left" to="retreat-moves"/>
    <say as="event">{unit.enemy} is defeated, and has {retreat-moves} moves to get over its own back line.</say>
  </procedure>

  <routine id="must-have">
    <input id="unit"/>
    <input id="men"/>
    <require that="men at most unit.figures" strict="yes" about="men" text="There are only {unit.figures}."/>
  </routine>

  <reminder id="silent-guns" of="game" when="phase is move and turn is 1 and not active.defender"
            text="No gun fires before the first player's second move."/>
  <reminder id="retreat" of="side" when="side.retreating"
            text="{side} must be off the field in {plural(side.moves-left, 'move', 'moves')}."/>
  <reminder id="unarmed" of="side" when="side.all-units.freed"
            text="{side} has freed men on their way back for arms: {side.all-units.freed}."/>

  <!-- The reference sheet -->

  <chart id="moving" label="A move" cells="text">
    <heading label="For"/> <column id="rule" label="Rule"/>
    <row label="Time">A minute for every {men-a-minute} men or part, and one for each gun. Up to five minutes between moves.</row>
    <row label="Infantry">{foot-move}</row>
    <row label="Cavalry">{horse-move}</row>
    <row label="Gun">Needs {gun-crew} men within {near}. It moves with them, or fires up to {most-shots} shots. Guns act before men.</row>
    <row label="Aiming">Turn and raise the gun as you like. Your own men may lie down to let it fire.</row>
    <row label="Spacing">No man touches another, or the scenery. Put back whatever is knocked out of place.</row>
    <row label="Contact">Men within an eighth of an inch of the enemy stay there, and fight when the move ends.</row>
  </chart>

  <chart id="scoring" label="The score" cells="text">
    <heading label="For"/> <column id="points" label="Points"/>
    <row label="Victory">100, or 50 each in a draw</row>
    <row label="Gun">10</row>
    <row label="Cavalry">1½</row>
    <row label="Infantry">1</row>
    <row label="A prisoner">½ to each side</row>
  </chart>

  <chart id="winning" label="Winning" cells="text">
    <heading label="Kind of game"/> <column id="rule" label="Rule"/>
    <row label="Fight to the Finish">Kill, capture or drive off every enemy. It is a draw once both sides are under 15 men (10 if they began with under 50).</row>
    <row label="Blow at the Rear" when="variety is rear">Get three men to the enemy's back line. He has {retreat-moves} moves to leave, and whatever stays is yours.</row>
    <row label="Defensive Game" when="variety is defensive">The attacker must reach the defender's back line while he has a quarter of his men. The defender may fire from his first move.</row>
  </chart>

  <how-to id="fire">
    <results>Every man who falls or is left leaning is dead. A shot that topples nobody kills the
      first man it touches, even on the rebound.</results>
  </how-to>
  <how-to id="melee">
    <results>Count the men in contact and all within {near} of them. They kill each other man for
      man. But if the smaller force has less than half its number within a move, as many of it are
      captured as it is outnumbered by, and only the rest kill and die.</results>
  </how-to>
  <how-to id="surrender">
    <results>Men with less than half their number within a move may give up at any time.</results>
  </how-to>
  <how-to id="free">
    <results>One man within {near} guards up to {to-an-escort} prisoners. Left unguarded they are free,
      and fight again once they have been to their own back line.</results>
  </how-to>
  <how-to id="capture">
    <results>A gun is yours when {gun-crew} of your men have passed its axle and none of its own is within {near}.</results>
  </how-to>

  <ruling id="time" label="The clock">Wells lets the players agree on shorter moves as men fall. We
    work the allowance out afresh for each move, from the men and guns in play.</ruling>
  <ruling id="prisoners" label="Prisoners">No more are taken than the smaller force has men. The
    strongest unit of the winners escorts them. If it is left with too few men, those it cannot
    guard go free.</ruling>
  <ruling id="score" label="The score">Freed men, and men who have left over their own back line,
    count in full. A side with no men on the field loses its guns to the victor.</ruling>
  <ruling id="defender" label="The Defensive Game">After the toss, the defender's units are cut to
    two thirds of the attacker's men and guns, unless they are that weak already. He wins when the
    attacker has less than a quarter of his men.</ruling>

  <!-- The first two are Wells's own. -->
  <example id="eleven-nine" label="Eleven against nine, isolated" phase="move">
    <unit id="red-foot" type="infantry" figures="80"/> <enemy id="blue-foot" type="infantry" figures="80"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="11" target-men="9" support="0"/>
    <expect of="red-foot" dead="7" captured="0" prisoners="2"/>
    <expect of="blue-foot" dead="7" captured="2" prisoners="0"/>
  </example>
  <example id="nineteen-thirteen" label="Nineteen against thirteen, isolated" phase="move">
    <unit id="red-foot" type="infantry" figures="80"/> <enemy id="blue-foot" type="infantry" figures="80"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="19" target-men="13" support="5"/>
    <expect of="red-foot" dead="7" captured="0" prisoners="6"/>
    <expect of="blue-foot" dead="7" captured="6" prisoners="0"/>
  </example>
  <example id="supported" label="Nineteen against thirteen, supported" phase="move">
    <unit id="red-foot" type="infantry" figures="80"/> <enemy id="blue-foot" type="infantry" figures="80"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="19" target-men="13" support="7"/>
    <expect of="red-foot" dead="13" captured="0" prisoners="0"/>
    <expect of="blue-foot" dead="13" captured="0" prisoners="0"/>
  </example>
  <example id="equal" label="Equal numbers" phase="move">
    <unit id="red-foot" type="infantry" figures="80"/> <enemy id="blue-foot" type="infantry" figures="80"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="10" target-men="10" support="0"/>
    <expect of="red-foot" dead="10" captured="0" prisoners="0"/>
    <expect of="blue-foot" dead="10" captured="0" prisoners="0"/>
  </example>
  <example id="hopeless" label="Four against eleven" phase="move">
    <unit id="red-foot" type="infantry" figures="80"/> <enemy id="blue-foot" type="infantry" figures="80"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="4" target-men="11" support="0"/>
    <expect of="red-foot" dead="0" captured="4" prisoners="0"/>
    <expect of="blue-foot" dead="0" captured="0" prisoners="4"/>
  </example>
  <!-- Wells goes on from the second: fourteen more fall on the twelve who are left. -->
  <example id="rescue" label="A second melee frees the prisoners" phase="move">
    <unit id="red-foot" type="infantry" figures="19"/> <enemy id="blue-foot" type="infantry" figures="27"/>
    <do procedure="melee" unit="red-foot" target="blue-foot" men="19" target-men="13" support="5"/>
    <do procedure="melee" unit="blue-foot" target="red-foot" men="14" target-men="12"/>
    <expect of="red-foot" figures="0" dead="17" captured="2" prisoners="0"/>
    <expect of="blue-foot" figures="4" dead="17" freed="6" prisoners="2"/>
    <do procedure="rearm" side="blue"/>
    <expect of="blue-foot" figures="10" captured="0" freed="0"/>
  </example>
  <example id="allowance" label="Seven minutes for 110 men and three guns" phase="move">
    <unit id="foot" type="infantry" figures="110"/>
    <unit id="one" type="gun"/> <unit id="two" type="gun"/> <unit id="three" type="gun"/>
    <enemy id="horse" type="cavalry"/>
    <do procedure="move" unit="foot"/>
    <expect of="red" allowance="7"/>
  </example>
</rules>
