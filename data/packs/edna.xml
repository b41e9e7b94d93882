<?xml version="1.0" encoding="UTF-8"?>
<rules id="edna" name="EDNA" version="2" distance="yd" ends="never" sheet="charts" closed="yes">
  <about>Each stand has one number, EDNA, for its nerve and its strength together. It acts when
    its card is drawn, and every roll is read by the best pair of dice.</about>
  <credit>From the rules for Big Hole by Mark Hannam, in The Gauntlet 9.</credit>

  <option id="scale" label="Figure scale" default="25mm">
    <choice id="25mm" label="25 mm: an inch is a yard"/>
    <choice id="15mm" label="15 mm: a centimetre is a yard"/>
  </option>
  <option id="doubles" label="Doubles" default="standard">
    <choice id="standard" label="Standard: a double that hits costs EDNA"/>
    <choice id="literal" label="Literal: a double that misses costs EDNA"/>
    <choice id="strict" label="Strict: a kill must also make the score"/>
  </option>
  <option id="endless-fury" label="Nez Perce EDNA rises in every turn" default="no"
          help="Otherwise only in turns 2 to 5"/>
  <option id="commander-loses" label="Gibbon loses one EDNA for each of his stands that is out" default="no"/>
  <option id="commander-near" label="Gibbon can be fired on only within 50 yards" default="no"
          help="Recommended. Otherwise a dozen long shots at him will usually end the battle."/>
  <option id="failure-costs" label="A failed test costs its margin in EDNA" default="no"/>
  <option id="always-two-dice" label="Fire never has fewer than two dice" default="no"
          help="Otherwise a lone stand of soldiers has no shot into cover"/>

  <number id="soldier-dice" value="2" label="Dice for soldiers"/>
  <number id="irregular-dice" value="3" label="Dice for warriors and scouts"/>
  <number id="close-dice" value="1" label="Their extra dice in the first band"/>
  <number id="leader-dice" value="1" label="Dice that a leader adds"/>
  <number id="cover-dice" value="1" label="Dice that cover takes away"/>
  <number id="move-dice" value="1" label="Dice added to EDNA for a move"/>
  <number id="suppression" value="1" label="What suppression adds to the dice"/>
  <number id="killing-double" value="5" label="The lowest double that kills"/>
  <number id="out-at" value="2" label="The EDNA at which a stand is out"/>
  <number id="fury-until" value="5" label="The last turn in which EDNA rises"/>
  <number id="fury-most" value="10" label="The most that EDNA rises to"/>
  <number id="mounted-draws" value="3" label="Cards between mounted moves"/>
  <number id="melee-range" value="5" label="The reach of a melee, in yards"/>
  <number id="commander-range" value="50" label="With the switch, how near Gibbon must be to be fired on"/>
  <number id="strip-at" value="2" label="Rounds a man at which the dead may be stripped"/>

  <!-- Where each range band ends, in yards, and what it adds to the pair. -->
  <number id="band-1" value="35"/>
  <number id="soldier-range-1" value="0"/>
  <number id="irregular-range-1" value="0"/>
  <number id="band-2" value="50"/>
  <number id="soldier-range-2" value="1"/>
  <number id="irregular-range-2" value="0"/>
  <number id="band-3" value="100"/>
  <number id="soldier-range-3" value="2"/>
  <number id="irregular-range-3" value="1"/>
  <number id="band-4" value="200"/>
  <number id="soldier-range-4" value="4"/>
  <number id="irregular-range-4" value="2"/>
  <number id="band-5" value="500"/>
  <number id="soldier-range-5" value="5"/>
  <number id="irregular-range-5" value="3"/>

  <stat id="edna" label="EDNA" max="20" boxes="yes" track="10"/>
  <stat id="ammo" label="Rounds" help="For each man" max="999" carries="yes" boxes="yes"/>
  <stat id="dropped" label="Rounds on the dead" quiet="yes" baggage="yes"/>
  <stat id="spare" label="Spare rounds" carries="yes" quiet="yes" baggage="yes"/>
  <stat id="troops" label="Fights as" carries="yes" quiet="yes">
    <choice id="soldiers" label="Soldiers"/>
    <choice id="scouts" label="Scouts"/>
    <choice id="warriors" label="Warriors"/>
    <choice id="commander" label="Commander"/>
  </stat>
  <state id="suppressed" news="bad" label="Suppressed"/>
  <state id="cover" news="good" label="In cover"/>
  <state id="melee" news="bad" label="In melee"/>
  <state id="led" news="good" label="Led" lasts="turn"/>
  <state id="mounted" label="Mounted" otherwise="On foot"/>
  <state id="may-ride" label="May move" lasts="turn" quiet="yes"/>
  <state id="horse" label="Has a horse" carries="yes" quiet="yes"/>
  <state id="acted" label="Has acted" lasts="turn" quiet="yes"/>
  <state id="out" news="bad" label="Out"/>

  <type id="soldiers" label="Soldiers" side="us" figures="6">
    <value of="troops" is="soldiers"/>
    <value of="edna" is="7"/>
    <value of="ammo" is="9"/>
  </type>
  <type id="scouts" label="Scouts" side="us" figures="4">
    <value of="troops" is="scouts"/>
    <value of="edna" is="8"/>
  </type>
  <type id="warriors" label="Warriors" side="nez-perce" figures="3">
    <value of="troops" is="warriors"/>
    <value of="edna" is="6"/>
  </type>
  <type id="commander" label="Commander" side="us" figures="1" max-units="1" max-figures="1">
    <value of="troops" is="commander"/>
    <value of="edna" is="8"/>
    <value of="mounted" is="yes"/>
    <value of="horse" is="yes"/>
  </type>
  <type id="officer" label="Officer" side="us" figures="1" max-figures="1" leader="yes"/>
  <type id="nco" label="NCO" side="us" figures="1" max-figures="1" leader="yes">
    <value of="ammo" is="9"/>
  </type>

  <!-- What the rules remember for themselves. Saved games hold these under their keys. -->
  <memo id="hit-this-turn" key="turn.hit" lasts="turn"/>
  <memo id="newly-suppressed" key="turn.newly-suppressed" lasts="turn"/>
  <memo id="led-by" key="turn.leader" holds="unit" lasts="turn"/>
  <memo id="stand-led" key="turn.leads" holds="unit" lasts="turn"/>
  <memo id="engaged-with" key="engaged" holds="units" marker="melee"/>
  <memo id="dead-counted" key="dead-counted" holds="number"/>
  <!-- The rules put it out, and so may bring it back. The GM's own Out stays. -->
  <memo id="put-out" key="broken"/>
  <memo id="cards-drawn" key="turn.draws" of="game" holds="number" lasts="turn"/>

  <formula id="is-leader" is="not unit.troops and unit.leader"/>
  <formula id="is-stand" is="unit.in-play and not unit.is-leader"/>
  <formula id="is-commander" is="unit.troops is commander"/>
  <formula id="is-irregular" is="unit.troops is scouts or warriors"/>
  <formula id="is-soldiers" is="if(unit.troops, unit.troops is soldiers, not unit.leader)"/>
  <formula id="is-spent"
           is="unit.figures is 0 or (not unit.is-leader and unit.edna at most out-at)"/>
  <formula id="is-going-out" is="unit.is-spent and not unit.put-out"/>
  <formula id="is-led" is="unit.led and unit.led-by.in-play"/>
  <formula id="is-leading" is="unit.stand-led.is-led and unit.stand-led.led-by is unit"/>
  <formula id="is-free-leader" is="unit.is-leader and unit.in-play and not unit.is-leading"/>
  <formula id="can-be-led" is="unit.is-stand and not unit.is-led and if(unit.command,
    any(u in unit.command.units where u.is-free-leader and u.command is unit.command),
    any(u in unit.side.units where u.is-free-leader and not u.command))"/>
  <formula id="has-the-card" is="unit is active-unit and unit.is-stand and not unit.acted"/>
  <formula id="can-strip" is="(unit.dropped or unit.spare) and unit.is-stand
    and unit.ammo at most strip-at and unit.dropped + unit.spare at least unit.figures"/>
  <formula id="is-shielded" is="commander-near and unit.is-commander"/>
  <formula id="first-opponent" is="first(u in unit.engaged-with)"/>
  <formula id="basic-dice" is="if(unit.is-irregular, irregular-dice, soldier-dice)"/>
  <!-- The state shows from the moment of the hit, but bites only in the turn after. -->
  <formula id="is-hampered" is="unit.suppressed and not unit.newly-suppressed"/>
  <formula id="keeps-side-in" is="not (unit.is-leader or unit.is-commander)
    and (unit.in-play or (unit.held and unit.figures above 0))"/>
  <formula id="stands-left" of="side" is="count(u in side.all-units where u.keeps-side-in)"/>

  <formula id="in-first-band" is="if(unit.is-irregular, irregular-range-1, soldier-range-1)"/>
  <formula id="in-second-band" is="if(unit.is-irregular, irregular-range-2, soldier-range-2)"/>
  <formula id="in-third-band" is="if(unit.is-irregular, irregular-range-3, soldier-range-3)"/>
  <formula id="in-fourth-band" is="if(unit.is-irregular, irregular-range-4, soldier-range-4)"/>
  <formula id="in-fifth-band" is="if(unit.is-irregular, irregular-range-5, soldier-range-5)"/>

  <!-- The turn -->

  <phase id="cards" label="Cards"
         help="Draw a card at a time. Its stand does one thing: it fires, moves, rushes or fights. The turn ends with the deck."
         sequence="unit-cards" quiet="yes" prompt="{whose-card}"
         waiting="not (unit.acted or unit.is-leader)"/>
  <next label="Next card" help="Draw a card. After the last one, a new turn begins." weight="4"
        text="{next-step}"/>

  <phrase id="whose-card" of="game">
    <say when="not active-unit">Draw the first card.</say>
    <say when="active-unit.has-the-card">{active-unit} may do one thing.</say>
    <say>{active-unit} is done for this turn.</say>
  </phrase>
  <phrase id="next-step" of="game">
    <say when="goes-left above 0">Next card ({goes-left} left)</say>
    <say>Begin turn {turn + 1}</say>
  </phrase>

  <at id="enlist" start="battle">
    <each id="unit" in="game.all-units">
      <clear what="unit.engaged-with"/>
      <set what="unit.dead-counted" to="unit.dead"/>
      <set what="unit.put-out" to="unit.is-spent"/>
      <set what="unit.out" to="unit.is-spent" quiet="yes"/>
    </each>
  </at>

  <at id="suppression" end="turn">
    <each-unit absent="yes">
      <set what="unit.suppressed" to="unit.hit-this-turn" quiet="yes"/>
    </each-unit>
  </at>

  <at id="fury" start="turn">
    <finish when="turn is 1"/>
    <say as="heading">Turn {turn} begins, and the deck is shuffled.</say>
    <finish when="turn above fury-until and not endless-fury"/>
    <let id="roused" is="those(u in game.units where u.troops is warriors and u.edna below fury-most)"/>
    <each id="unit" in="roused">
      <add what="unit.edna" amount="1" quiet="yes"/>
    </each>
    <say when="roused">The warriors' anger grows: EDNA rises by one for {plural(roused, 'stand', 'stands')}.</say>
  </at>

  <at id="empty-table" start="cards">
    <say when="turn above 1 and not active-unit">No stand is on the table.</say>
  </at>

  <!-- A rider's offer of a move lapses with the next card. -->
  <at id="card" start="go">
    <finish when="not active-unit"/>
    <add what="cards-drawn" amount="1"/>
    <say as="heading" when="active-unit.acted">The card of {active-unit}, which has acted already.</say>
    <say as="heading" when="not active-unit.acted">The card of {active-unit}.</say>
    <let id="due" is="mounted-draws above 0
      and cards-drawn is mounted-draws * down(cards-drawn / mounted-draws)"/>
    <each-unit absent="yes" where="unit.may-ride">
      <set what="unit.may-ride" to="no"/>
    </each-unit>
    <each-unit when="due" absent="yes" where="unit.mounted and unit.is-stand">
      <set what="unit.may-ride" to="yes"/>
      <say as="table">{unit} is mounted, and may move now.</say>
    </each-unit>
  </at>

  <!-- These two follow every action, the GM's corrections included. -->
  <at id="settle" after="action">
    <each id="unit" in="changed">
      <!-- However a man died, his rounds lie where he fell. -->
      <if when="not unit.is-leader">
        <add what="unit.dropped" amount="(unit.dead - unit.dead-counted) * unit.ammo"
             when="unit.dead is not unit.dead-counted"/>
        <clear what="unit.dropped" when="unit.dropped is 0"/>
        <set what="unit.dead-counted" to="unit.dead"/>
      </if>
      <if when="not unit.suppressed">
        <clear what="unit.hit-this-turn"/>
        <clear what="unit.newly-suppressed"/>
      </if>
      <clear what="unit.engaged-with" when="not unit.melee"/>
      <call procedure="go-out" when="unit.is-going-out"/>
      <if when="unit.put-out and not unit.is-spent">
        <clear what="unit.put-out"/>
        <clear what="unit.out"/>
        <say>{unit} is back in the fight.</say>
      </if>
    </each>
  </at>

  <at id="judge" after="action">
    <let id="gone" is="those(u in changed where u.is-going-out)"/>
    <finish when="not gone"/>
    <each id="unit" in="gone">
      <call procedure="go-out" when="unit.is-commander"/>
      <set what="unit.put-out" to="yes"/>
    </each>
    <let id="empty" is="those(s in game.sides where s.stands-left is 0)"/>
    <let id="fatal" is="those(u in gone where u.is-commander
      or (not u.is-leader and any(s in empty where s is u.side)))"/>
    <finish when="not fatal"/>
    <let id="one" is="first(u in fatal)"/>
    <let id="other" is="first(u in fatal where u.side is not one.side)"/>
    <let id="standing" is="those(s in game.sides where not any(u in fatal where u.side is s))"/>
    <let id="victor" is="first(s in standing where standing is 1)"/>
    <end-battle when="other" winner="victor" text="{one.why-beaten} {other.why-beaten}"/>
    <end-battle winner="victor" text="{one.why-beaten}"/>
  </at>

  <phrase id="why-beaten">
    <say when="not unit.is-commander">No stand is left on this side: {unit.side}.</say>
    <say when="unit.figures is 0">{unit} is dead, and the army withdraws.</say>
    <say>{unit} has had enough, and orders the army to withdraw.</say>
  </phrase>

  <!-- Actions -->

  <procedure id="fire" label="Fire" key="f" weight="12" text=""
             help="Shoot at an enemy stand, alone or together with a second."
             offered="unit.has-the-card and (unit.ammo above 0 or not unit.is-soldiers)">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"
           remark="unit.melee-remark"/>
    <input id="target" label="Target" type="unit" remembered="yes" remark="target.target-remark"
           where="target.is-stand and target.side is not unit.side"/>
    <input id="range" label="Range" type="distance" likely-max="110" remembered="yes"
           farthest="if(target.is-shielded, commander-range, band-5)">
      <band to="band-1" adds="unit.in-first-band"/>
      <band to="band-2" adds="unit.in-second-band"/>
      <band to="band-3" adds="unit.in-third-band"/>
      <band to="band-4" adds="unit.in-fourth-band"/>
      <band to="band-5" adds="unit.in-fifth-band"/>
    </input>
    <input id="rounds" label="Rounds each" help="Soldiers fire 1 or 2" default="1" min="1" max="2"
           when="unit.troops is not warriors"/>
    <input id="cover" label="Target in cover" help="Also a rider who dodges" type="switch"
           suggest="target.cover"/>
    <input id="leader" label="Leader" type="unit" when="unit.can-be-led"
           where="leader.is-free-leader and not unit.is-led
             and leader.command is unit.command and leader.side is unit.side"/>
    <input id="with" label="Together with" help="A second stand, which spends its action too"
           type="unit" optional="yes" remark="with.melee-remark"
           where="with.is-stand and not with.acted and with is not unit
             and (with.side is unit.side or not unit)"/>
    <input id="with-range" label="Its range" help="If the second stand is farther off"
           type="distance" likely-max="110" when="with"
           farthest="if(target.is-shielded, commander-range, band-5)">
      <band to="band-1" adds="with.in-first-band"/>
      <band to="band-2" adds="with.in-second-band"/>
      <band to="band-3" adds="with.in-third-band"/>
      <band to="band-4" adds="with.in-fourth-band"/>
      <band to="band-5" adds="with.in-fifth-band"/>
    </input>
    <call procedure="must-be-foes"/>
    <let id="yards" is="max(range, with-range)"/>
    <say as="heading" when="not with">{unit} fires at {target}, at {yards}.</say>
    <say as="heading" when="with">{unit} and {with} fire at {target}, at {yards}.</say>
    <call procedure="act"/>
    <if when="with">
      <call procedure="must-be-stand" unit="with"/>
      <require that="with is not unit and with is not target" strict="yes" about="with"
               text="{with} is part of this shot already."/>
      <require that="with.side is unit.side" about="with" text="{with} is on the other side."/>
      <call procedure="spend-action" unit="with"/>
    </if>
    <!-- The leader goes with the second stand if only that one is of his company. -->
    <call procedure="attach" unit="if(with and ((with.is-led and with.led-by is leader)
      or (leader.command is with.command and leader.side is with.side
        and (leader.command is not unit.command or leader.side is not unit.side))), with, unit)"/>
    <call procedure="note-melee"/>
    <call procedure="note-melee" unit="with"/>
    <require when="target.is-shielded" that="yards at most commander-range" about="range"
             text="{target} can be fired on only within {distance(commander-range)}."/>
    <require that="yards at most band-5" about="range"
             text="The target is out of range: no shot carries beyond {distance(band-5)}."/>

    <let id="basic" is="unit.basic-dice + with.basic-dice"/>
    <let id="close" is="if(yards at most band-1, unit.is-irregular + with.is-irregular, 0) * close-dice"/>
    <let id="led" is="(unit.is-led + with.is-led) * leader-dice"/>
    <let id="spare" is="basic + close + led - 2"/>
    <let id="dice" is="basic" text="{plural(basic, 'die', 'dice')}">
      <modifier label="close range" when="close" add="close"/>
      <modifier label="leader" when="led" add="led"/>
      <modifier label="cover" when="cover"
                add="-if(always-two-dice, min(cover-dice, max(spare, 0)), cover-dice)"/>
      <modifier label="to make a pair" when="always-two-dice and spare below 0" add="-spare"/>
    </let>
    <require that="dice at least 2" strict="yes" about="cover"
             text="No shot: fewer than two dice are left ({plural(spare + 2, 'die', 'dice')}, {signed(-cover * cover-dice)} cover). A leader or a second stand would add more."/>

    <call id="own" procedure="spend-rounds"/>
    <call id="theirs" procedure="spend-rounds" unit="with" when="with"/>
    <let id="needs" is="if(with, min(unit.edna, with.edna), unit.edna)"/>
    <if when="unit.is-soldiers or with.is-soldiers">
      <say as="working">The lesser of EDNA {needs} and {plural(own + theirs, 'round', 'rounds')} is {min(needs, own + theirs)}.</say>
      <let id="needs" is="min(needs, own + theirs)"/>
    </if>
    <call id="far" procedure="for-range"/>
    <call id="also" procedure="for-range" unit="if(with, with, unit)"/>

    <pair id="result" label="Fire" dice="dice" at-most="needs">
      <modifier label="range" when="max(far, also)" add="max(far, also)"/>
      <modifier label="suppressed" when="unit.is-hampered or with.is-hampered" add="suppression"/>
      <result id="kill" when="double at least max(killing-double, 1) and (scores or doubles is not 'strict')"
              text="A double {double} kills."/>
      <result id="edna" when="double and if(doubles is 'literal', not scores, scores)"
              text="It is a double."/>
      <result id="suppressed" when="scores"/>
      <result id="miss"/>
    </pair>
    <report id="result" label="Result"/>
    <say when="result is miss">A miss.</say>
    <if when="result is not miss">
      <set what="target.newly-suppressed" to="yes" when="not target.suppressed"/>
      <set what="target.suppressed" to="yes" quiet="yes"/>
      <set what="target.hit-this-turn" to="yes"/>
      <say>{target} is suppressed: {signed(suppression)} on its dice next turn.</say>
      <call procedure="lose-edna" unit="target" when="result is not suppressed"/>
      <call procedure="kill" unit="target" men="1" when="result is kill"/>
      <say as="table" when="target.figures above 0">Mark {target} as suppressed.</say>
    </if>
    <say as="table" when="result is not kill">No figure comes off.</say>
  </procedure>

  <procedure id="move" label="Move" key="m" weight="2" text=""
             help="Move EDNA and a die in yards. Leaving cover takes a test."
             offered="(unit.may-ride and unit.is-stand) or unit.has-the-card">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"
           remark="unit.melee-remark"/>
    <input id="from-cover" label="Leaves cover" type="switch" suggest="unit.cover"/>
    <input id="to-cover" label="Ends in cover" type="switch"/>
    <input id="leader" label="Leader" type="unit" when="unit.can-be-led"
           where="leader.is-free-leader and not unit.is-led
             and leader.command is unit.command and leader.side is unit.side"/>
    <call procedure="must-be-stand"/>
    <say as="heading">{unit} moves.</say>
    <call procedure="act" when="not unit.may-ride"/>
    <clear what="unit.may-ride"/>
    <call procedure="attach"/>
    <call procedure="note-melee"/>
    <call id="passed" procedure="take-test" when="from-cover"/>
    <let id="goes" is="passed or not from-cover"/>
    <call id="yards" procedure="roll-distance" when="goes"/>
    <report id="distance" label="Distance in yards" is="yards"/>
    <if when="goes">
      <call procedure="leave-position"/>
      <set what="unit.cover" to="to-cover" quiet="yes"/>
      <may-move who="unit" distance="yards"/>
      <say>It can go {distance(yards)}.</say>
      <say as="table">Move {unit} up to {distance(yards)}.</say>
    </if>
    <else>
      <set what="unit.cover" to="yes" quiet="yes"/>
      <say as="table">{unit} stays where it is.</say>
    </else>
  </procedure>

  <procedure id="rush" label="Rush" key="r" weight="2" text="" offered="unit.has-the-card"
             help="Test, then run at an enemy, who must test to stand.">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"
           remark="unit.melee-remark"/>
    <input id="target" label="Target" type="unit" remembered="yes" remark="target.target-remark"
           where="target.is-stand and target.side is not unit.side"/>
    <input id="range" label="Range" help="Leave it out if the rush is sure to arrive"
           type="distance" optional="yes" likely-max="20" bands="no"/>
    <input id="leader" label="Leader" type="unit" when="unit.can-be-led"
           where="leader.is-free-leader and not unit.is-led
             and leader.command is unit.command and leader.side is unit.side"/>
    <input id="target-leader" label="Target's leader" type="unit" when="target.can-be-led"
           where="target-leader.is-free-leader and not target.is-led
             and target-leader.command is target.command and target-leader.side is target.side"/>
    <call procedure="must-be-foes"/>
    <say as="heading">{unit} rushes {target}.</say>
    <call procedure="act"/>
    <call procedure="attach"/>
    <call procedure="attach" unit="target" leader="target-leader"/>
    <call procedure="note-melee"/>
    <call id="passed" procedure="take-test"
          fewer="if(unit.troops is warriors, max(target.figures - unit.figures, 0), 0)"/>
    <if when="not passed">
      <report id="result" label="Result" is="'balks'"/>
      <report id="distance" label="Distance in yards" is="0"/>
      <say as="table">{unit} stays where it is.</say>
      <finish/>
    </if>
    <call id="yards" procedure="roll-distance" more="if(unit.is-led, leader-dice, 0)"/>
    <report id="distance" is="yards"/>
    <call procedure="leave-position"/>
    <may-move who="unit" distance="yards"/>
    <say as="table">Move {unit} up to {distance(yards)} toward {target}.</say>
    <if when="yards below range">
      <report id="result" is="'short'"/>
      <say>The rush falls short by {range - yards}.</say>
      <finish/>
    </if>
    <call id="holds" procedure="take-test" unit="target"
          fewer="if(target.is-soldiers, unit.figures - target.figures, 0)"/>
    <report id="result" is="if(holds, 'stands', 'falls-back')"/>
    <say when="holds">{target} stands its ground.</say>
    <if when="not holds">
      <call procedure="leave-position" unit="target"/>
      <set what="target.cover" to="yes" quiet="yes"/>
      <say>{target} falls back.</say>
      <say as="table">Move {target} back to the next cover.</say>
    </if>
  </procedure>

  <procedure id="melee" label="Melee" key="h" weight="4" text="" offered="unit.has-the-card"
             help="Fight one round hand to hand.">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <input id="target" label="Target" type="unit" suggest="unit.first-opponent"
           where="target.is-stand and target.side is not unit.side"/>
    <input id="leader" label="Leader" type="unit" when="unit.can-be-led"
           where="leader.is-free-leader and not unit.is-led
             and leader.command is unit.command and leader.side is unit.side"/>
    <input id="target-leader" label="Target's leader" type="unit" when="target.can-be-led"
           where="target-leader.is-free-leader and not target.is-led
             and target-leader.command is target.command and target-leader.side is target.side"/>
    <input id="range" label="Range" help="Only if it is in doubt" type="distance" optional="yes"
           likely-max="5" bands="no"/>
    <call procedure="must-be-foes"/>
    <let id="again" is="any(u in unit.engaged-with where u is target)"/>
    <say as="heading" when="again">{unit} fights on against {target}.</say>
    <say as="heading" when="not again">{unit} closes with {target}.</say>
    <call procedure="act"/>
    <require that="range at most melee-range" about="range"
             text="A melee is fought within {distance(melee-range)}."/>
    <call procedure="attach"/>
    <call procedure="attach" unit="target" leader="target-leader"/>
    <if when="again">
      <call id="stays" procedure="take-test"/>
      <call id="holds" procedure="take-test" unit="target"/>
      <call procedure="pull-out" when="not stays"/>
      <call procedure="pull-out" unit="target" when="not holds"/>
      <if when="not (stays and holds)">
        <report id="result" label="Harm done" is="'broken-off'"/>
        <report id="reply" label="Harm taken" is="'broken-off'"/>
        <finish/>
      </if>
    </if>
    <call id="result" procedure="strike"/>
    <report id="result"/>
    <call id="reply" procedure="strike" unit="target" target="unit"/>
    <report id="reply"/>
    <link what="unit.engaged-with" with="target"/>
    <let id="slain" is="if(result is two-killed, 2, result is kill)"/>
    <let id="fallen" is="if(reply is two-killed, 2, reply is kill)"/>
    <call procedure="suffer" unit="target" hit="result is not miss" men="slain"/>
    <call procedure="suffer" hit="reply is not miss" men="fallen"/>
    <say as="table" when="slain + fallen is 0">No figure comes off.</say>
  </procedure>

  <procedure id="mount" label="Mount" key="o" weight="1" text="" help="Get into the saddle."
             offered="unit.has-the-card and unit.horse and not unit.mounted">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <call procedure="must-be-stand"/>
    <require that="not unit.mounted" strict="yes" text="{unit} is mounted already."/>
    <require that="unit.horse" text="{unit} has no horse."/>
    <say as="heading">{unit} mounts.</say>
    <call procedure="saddle" up="yes"/>
    <say as="table">Put {unit} in the saddle.</say>
  </procedure>

  <procedure id="dismount" label="Dismount" key="d" weight="1" text="" help="Get out of the saddle."
             offered="unit.has-the-card and unit.mounted">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <call procedure="must-be-stand"/>
    <require that="unit.mounted" strict="yes" text="{unit} is on foot already."/>
    <say as="heading">{unit} dismounts.</say>
    <call procedure="saddle" up="no"/>
    <say as="table">Put {unit} on foot.</say>
  </procedure>

  <procedure id="strip" label="Strip the dead" key="s" text="" offered="unit.can-strip"
             help="Share out the rounds of the stand's dead. It costs no action.">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <call procedure="must-be-stand"/>
    <say as="heading">{unit} strips its dead.</say>
    <let id="rounds" is="unit.dropped + unit.spare"/>
    <require that="rounds above 0" strict="yes"
             text="{unit} has no rounds to pick up: none of its men has died where it stands."/>
    <require that="unit.ammo at most strip-at"
             text="{unit} still has {unit.ammo} rounds a man, and may strip its dead only at {strip-at} or fewer."/>
    <let id="share" is="down(rounds / unit.figures)"/>
    <let id="over" is="rounds - share * unit.figures"/>
    <add what="unit.ammo" amount="share" quiet="yes"/>
    <clear what="unit.dropped"/>
    <clear what="unit.spare"/>
    <set what="unit.spare" to="over" when="over"/>
    <say as="working">{plural(rounds, 'round', 'rounds')} ÷ {unit.figures} = {share} each, and {over} over.</say>
    <say>{unit} now has {plural(unit.ammo, 'round', 'rounds')} a man.</say>
  </procedure>

  <procedure id="lead" label="Lead" key="l" weight="1" text="" offered="unit.can-be-led"
             help="An officer or NCO joins a stand of his company for this turn.">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <input id="leader" label="Leader" type="unit" where="leader.is-free-leader and not unit.is-led
      and leader.command is unit.command and leader.side is unit.side"/>
    <call procedure="must-be-stand"/>
    <say when="unit.is-led and unit.led-by is leader">{leader} leads {unit} this turn.</say>
    <call procedure="attach"/>
    <say as="table">Put {leader} with {unit}.</say>
  </procedure>

  <procedure id="test" label="Test" key="t" weight="1" text="" offered="unit.is-stand"
             help="An EDNA test for anything else. It costs no action.">
    <input id="unit" label="Stand" where="unit.is-stand" suggest="active-unit"/>
    <input id="modifier" label="Add to the dice" default="0" min="-12" max="12" likely-max="0"/>
    <input id="leader" label="Leader" type="unit" when="unit.can-be-led"
           where="leader.is-free-leader and not unit.is-led
             and leader.command is unit.command and leader.side is unit.side"/>
    <call procedure="must-be-stand"/>
    <say as="heading">{unit} tests its EDNA.</say>
    <call procedure="attach"/>
    <call id="passed" procedure="take-test"/>
    <report id="result" label="Result" is="if(passed, 'pass', 'fail')"/>
  </procedure>

  <!-- What the actions share -->

  <routine id="must-be-stand">
    <input id="unit"/>
    <require that="not unit.is-leader" strict="yes" about="unit"
             text="{unit} is a leader. He acts, and is hit, only with the stand he leads."/>
  </routine>

  <routine id="must-be-foes">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <call procedure="must-be-stand"/>
    <call procedure="must-be-stand" unit="target"/>
    <require that="target is not unit" strict="yes" about="target" text="{unit} cannot be its own target."/>
    <require that="target.side is not unit.side" about="target" text="{target} is on the same side."/>
  </routine>

  <routine id="act">
    <input id="unit"/>
    <require that="active-unit" order="yes" about="unit" text="No card has been drawn yet for {unit}."/>
    <require when="active-unit" that="unit is active-unit" order="yes" about="unit"
             text="It is the card of {active-unit}, not of {unit}."/>
    <call procedure="spend-action"/>
  </routine>

  <routine id="spend-action">
    <input id="unit"/>
    <require that="not unit.acted" order="yes" about="unit" text="{unit} has acted already this turn."/>
    <set what="unit.acted" to="yes"/>
  </routine>

  <routine id="saddle">
    <input id="unit"/>
    <input id="up" type="switch"/>
    <call procedure="act"/>
    <set what="unit.mounted" to="up" quiet="yes"/>
    <set what="unit.horse" to="yes"/>
    <clear what="unit.may-ride"/>
  </routine>

  <routine id="attach">
    <input id="unit"/>
    <input id="leader" type="unit"/>
    <finish when="not leader or (unit.is-led and unit.led-by is leader)"/>
    <require that="leader.is-leader" strict="yes" about="leader"
             text="{leader} is not an officer or an NCO."/>
    <require that="leader.command is unit.command and leader.side is unit.side" about="leader"
             text="{leader} is not of the same company as {unit}."/>
    <require that="not leader.is-leading" about="leader" text="{leader} leads {leader.stand-led} this turn."/>
    <clear what="leader.stand-led.led" when="leader.is-leading"/>
    <require that="not unit.is-led" about="leader" text="{unit.led-by} leads {unit} this turn."/>
    <set what="unit.led" to="yes" quiet="yes"/>
    <set what="unit.led-by" to="leader"/>
    <set what="leader.stand-led" to="unit"/>
    <say>{leader} leads {unit} this turn.</say>
  </routine>

  <routine id="note-melee">
    <input id="unit"/>
    <say as="note" when="unit.first-opponent">{unit} is in melee with {unit.first-opponent}. By the rules it fights on, or pulls out on a failed test.</say>
  </routine>

  <routine id="for-range">
    <input id="unit"/>
    <input id="yards" type="distance"/>
    <finish when="yards at most band-1" with="unit.in-first-band"/>
    <finish when="yards at most band-2" with="unit.in-second-band"/>
    <finish when="yards at most band-3" with="unit.in-third-band"/>
    <finish when="yards at most band-4" with="unit.in-fourth-band"/>
    <finish with="unit.in-fifth-band"/>
  </routine>

  <!-- Marks off a stand's rounds, and its NCO's, and gives how many were fired. -->
  <routine id="spend-rounds">
    <input id="unit"/>
    <input id="rounds"/>
    <finish when="not unit.is-soldiers" with="unit.figures * rounds"/>
    <require that="unit.ammo above 0" strict="yes" about="rounds" text="{unit} has no rounds left."/>
    <require that="unit.ammo at least rounds" strict="yes" about="rounds"
             text="{unit} has only {plural(unit.ammo, 'round', 'rounds')} a man."/>
    <add what="unit.ammo" amount="-rounds" quiet="yes"/>
    <say as="working">{unit} fires {unit.figures} × {plural(rounds, 'round', 'rounds')}, and has {unit.ammo} a man left.</say>
    <let id="his" is="if(unit.is-led, min(unit.led-by.ammo, rounds), 0)"/>
    <if when="his">
      <add what="unit.led-by.ammo" amount="-his" quiet="yes"/>
      <say as="working">{unit.led-by} fires {plural(his, 'round', 'rounds')} too.</say>
    </if>
    <finish with="unit.figures * rounds + his"/>
  </routine>

  <routine id="take-test">
    <input id="unit"/>
    <input id="fewer" default="0" min="-1000"/>
    <input id="modifier" default="0" min="-12"/>
    <pair id="total" text="Test for {unit}" dice="2 + if(unit.is-led, leader-dice, 0)"
          at-most="unit.edna">
      <modifier label="outnumbered" when="fewer above 0" add="fewer"/>
      <modifier label="outnumbering" when="fewer below 0" add="fewer"/>
      <modifier label="by the GM" when="modifier" add="modifier"/>
      <modifier label="suppressed" when="unit.is-hampered" add="suppression"/>
    </pair>
    <let id="margin" is="total - unit.edna"/>
    <say when="margin at most 0">{unit} passes its test.</say>
    <say when="margin above 0">{unit} fails its test by {margin}.</say>
    <call procedure="lose-edna" points="margin" when="margin above 0 and failure-costs"/>
    <finish with="margin at most 0"/>
  </routine>

  <routine id="roll-distance">
    <input id="unit"/>
    <input id="more" default="0"/>
    <roll id="rolled" text="Distance for {unit}" dice="move-dice + more" quiet="yes"/>
    <say as="working">EDNA {unit.edna} + {rolled} = {distance(max(unit.edna + rolled, 0))}.</say>
    <finish with="max(unit.edna + rolled, 0)"/>
  </routine>

  <routine id="strike">
    <input id="unit"/>
    <input id="target" type="unit"/>
    <let id="led" is="if(unit.is-led, leader-dice, 0)"/>
    <let id="more" is="max(unit.figures - target.figures, 0)"/>
    <let id="dice" is="unit.basic-dice" text="{plural(unit.basic-dice, 'die', 'dice')}">
      <modifier label="leader" when="led" add="led"/>
      <modifier label="outnumbering" when="more" add="more"/>
      <modifier label="to make a pair" when="unit.basic-dice + led + more below 2"
                add="2 - unit.basic-dice - led - more"/>
    </let>
    <pair id="harm" text="Melee for {unit}" dice="dice" at-most="unit.edna">
      <modifier label="suppressed" when="unit.is-hampered" add="suppression"/>
      <result id="two-killed" when="double at least max(killing-double, 1) and (scores or doubles is not 'strict')"
              text="A double {double} kills."/>
      <result id="kill" when="double and scores" text="It is a double."/>
      <result id="edna" when="scores"/>
      <result id="miss"/>
    </pair>
    <finish with="harm"/>
  </routine>

  <routine id="suffer">
    <input id="unit"/>
    <input id="hit" type="switch"/>
    <input id="men"/>
    <say when="not hit">{unit} is unharmed.</say>
    <call procedure="lose-edna" when="hit"/>
    <call procedure="kill" when="men"/>
  </routine>

  <routine id="lose-edna">
    <input id="unit"/>
    <input id="points" default="1"/>
    <add what="unit.edna" amount="-points" quiet="yes"/>
    <say>{unit} falls to EDNA {unit.edna}.</say>
  </routine>

  <!-- A leader is the first to die. -->
  <routine id="kill">
    <input id="unit"/>
    <input id="men"/>
    <let id="killed" is="min(men - unit.is-led, unit.figures)"/>
    <if when="unit.is-led">
      <let id="leader" is="unit.led-by"/>
      <lose who="leader" figures="1" quiet="yes"/>
      <if when="leader.ammo">
        <add what="unit.dropped" amount="leader.ammo"/>
        <set what="leader.ammo" to="0" quiet="yes"/>
      </if>
      <clear what="unit.led"/>
      <say as="event">{leader} is killed at the head of {unit}.</say>
      <say as="table">Take {leader} off the table.</say>
    </if>
    <finish when="killed is 0"/>
    <lose id="who" who="unit" figures="killed" quiet="yes"/>
    <if when="unit.is-commander and unit.figures is 0">
      <say>{unit} is killed.</say>
      <say as="table">Take {unit} off the table.</say>
    </if>
    <else>
      <say>{unit} loses {plural(killed, 'figure', 'figures')}, and has {unit.figures} left.</say>
      <say as="table">Take {who} off {unit}.</say>
    </else>
  </routine>

  <!-- It leaves its dead, its cover and any melee. -->
  <routine id="leave-position">
    <input id="unit"/>
    <say as="working" when="unit.dropped">{unit} leaves its dead, and {plural(unit.dropped, 'round', 'rounds')} with them.</say>
    <clear what="unit.dropped"/>
    <clear what="unit.cover"/>
    <clear what="unit.engaged-with"/>
  </routine>

  <routine id="pull-out">
    <input id="unit"/>
    <call procedure="leave-position"/>
    <say>{unit} pulls out of the melee.</say>
    <say as="table">Move {unit} more than {distance(melee-range)} from the enemy.</say>
  </routine>

  <routine id="go-out">
    <input id="unit"/>
    <set what="unit.out" to="yes" quiet="yes"/>
    <clear what="unit.engaged-with"/>
    <finish when="unit.is-commander or unit.is-leader"/>
    <say as="event" when="unit.figures above 0">{unit} is out: its EDNA is down to {unit.edna}.</say>
    <say as="event" when="unit.figures is 0">{unit} is out: it has no men left.</say>
    <say as="table">Take {unit} off the table, and its card out of the deck.</say>
    <each id="chief" in="unit.side.units" where="chief.is-commander" when="commander-loses">
      <call procedure="lose-edna" unit="chief"/>
    </each>
  </routine>

  <!-- The panels and the forms -->

  <reminder id="hampered" of="game" when="active-unit.has-the-card and active-unit.is-hampered"
            text="{active-unit} is suppressed: {signed(suppression)} on its dice this turn."/>
  <reminder id="in-melee" of="game" when="active-unit.has-the-card and active-unit.first-opponent"
            text="{active-unit.melee-remark}"/>
  <reminder id="no-rounds" of="game"
            when="active-unit.has-the-card and active-unit.is-soldiers and active-unit.ammo is 0"
            text="{active-unit} has no rounds left."/>
  <reminder id="may-ride" when="unit.may-ride and unit.is-stand" text="{unit} is mounted, and may move now."/>
  <reminder id="can-strip" when="unit.can-strip" text="{unit} can strip its dead of their rounds."/>

  <standing id="commander" when="unit.is-commander" text="{unit.how-he-is}"/>
  <standing id="stands" of="side" text="{plural(side.stands-left, 'stand left', 'stands left')}"/>

  <phrase id="how-he-is">
    <say when="unit.figures above 0">EDNA {unit.edna}; withdraws at {out-at}</say>
    <say>Dead</say>
  </phrase>
  <phrase id="melee-remark">
    <say when="unit.first-opponent">{unit} is in melee with {unit.first-opponent}.</say>
  </phrase>
  <phrase id="target-remark">
    <say when="unit.is-commander">If {unit} is killed or falls to EDNA {out-at}, his army withdraws and the battle ends.</say>
  </phrase>

  <!-- The reference sheet -->

  <chart id="limits" label="Moving and the turn" cells="text">
    <heading label="For"/> <column id="rule" label="Rule"/>
    <row label="A move or a rush">EDNA + {plural(move-dice, 'die', 'dice')}, in yards</row>
    <row label="A leader">Adds {plural(leader-dice, 'die', 'dice')} to tests and rushes</row>
    <row label="Mounted figures">May move after every {mounted-draws} cards</row>
    <row label="Melee">Within {distance(melee-range)}</row>
    <row label="Stripping the dead">At {strip-at} rounds a man or fewer, before moving</row>
    <row label="Warriors" when="endless-fury">+1 EDNA each turn, up to {fury-most}</row>
    <row label="Warriors" when="not endless-fury">+1 EDNA in turns 2 to {fury-until}, up to {fury-most}</row>
  </chart>

  <chart id="tests" label="Tests: 2D6 at or under EDNA" cells="text">
    <heading label="When"/>
    <column id="add" label="Add to the dice"/> <column id="failure" label="On a failure"/>
    <row label="Leaving cover">– | Stays</row>
    <row label="Rushing">Warriors: +1 for each man fewer | Stays</row>
    <row label="Being rushed">Soldiers: +1 for each man fewer, −1 for each more | Falls back to cover</row>
    <row label="A later round of melee">– | Pulls out</row>
    <footnote when="failure-costs">A stand that fails loses the margin in EDNA.</footnote>
  </chart>

  <chart id="fire-dice" label="Dice for fire and melee" cells="text">
    <heading label="For"/> <column id="dice" label="Dice"/>
    <row label="Soldiers">{soldier-dice}</row>
    <row label="Warriors and scouts">{irregular-dice}</row>
    <row text="Their fire within {distance(band-1)}">{signed(close-dice)}</row>
    <row label="A leader">{signed(leader-dice)}</row>
    <row label="Fire at a target in cover">{signed(-cover-dice)}</row>
    <row label="Melee, for each man more than the enemy">+1</row>
    <footnote when="always-two-dice">Never fewer than two dice.</footnote>
    <footnote when="not always-two-dice">With fewer than two dice there is no shot.</footnote>
  </chart>

  <chart id="ranges" label="Range, added to the pair" cells="text">
    <heading label="Up to"/>
    <column id="soldiers" label="Soldiers"/> <column id="irregulars" label="Warriors and scouts"/>
    <row text="{distance(band-1)}">{signed(soldier-range-1)} | {signed(irregular-range-1)}</row>
    <row text="{distance(band-2)}">{signed(soldier-range-2)} | {signed(irregular-range-2)}</row>
    <row text="{distance(band-3)}">{signed(soldier-range-3)} | {signed(irregular-range-3)}</row>
    <row text="{distance(band-4)}">{signed(soldier-range-4)} | {signed(irregular-range-4)}</row>
    <row text="{distance(band-5)}">{signed(soldier-range-5)} | {signed(irregular-range-5)}</row>
    <footnote>The pair must be at or under EDNA. For soldiers it must also be at or under the rounds fired.</footnote>
  </chart>

  <phrase id="if-suppressed" of="game"><say>Suppressed: {signed(suppression)} next turn</say></phrase>
  <chart id="results" label="What the best pair does" cells="text">
    <heading label="Pair"/> <column id="fire" label="Fire"/> <column id="melee" label="Melee"/>
    <row label="Scores">{if-suppressed} | −1 EDNA</row>
    <row label="A double that scores" when="doubles is not 'literal'">{if-suppressed}, −1 EDNA | −1 EDNA, one dies</row>
    <row label="A double that scores" when="doubles is 'literal'">{if-suppressed} | −1 EDNA, one dies</row>
    <row label="A double that misses" when="doubles is 'literal'">{if-suppressed}, −1 EDNA | –</row>
    <row text="Any double {killing-double} or higher" when="doubles is not 'strict'">
      {if-suppressed}, −1 EDNA, one dies | −1 EDNA, two die</row>
    <row text="A double {killing-double} or higher that scores" when="doubles is 'strict'">
      {if-suppressed}, −1 EDNA, one dies | −1 EDNA, two die</row>
    <footnote>A leader is the first to die. A stand is out at EDNA {out-at}.</footnote>
  </chart>


  <how-to id="move">
    <dice>EDNA + {plural(move-dice, 'die', 'dice')}, in yards</dice>
    <results>A stand in cover must first pass a test, or stay.</results>
  </how-to>
  <how-to id="rush">
    <dice>Pass a test, then roll a move. A leader adds {plural(leader-dice, 'die', 'dice')} to both.</dice>
    <results>If the rush arrives, the target must pass a test or fall back to cover.</results>
  </how-to>
  <how-to id="fire">
    <dice>Roll the stand's dice and keep the best pair. Soldiers first say whether each man fires
      one round or two, and mark them off. Two stands may pool their dice and rounds, at the lower
      EDNA.</dice>
    <dice when="commander-near">The commander can be fired on only within {distance(commander-range)}.</dice>
    <modifiers>Add the range to the pair, and {suppression} if the stand was suppressed last turn.</modifiers>
    <results>The pair scores at or under EDNA; for soldiers, also at or under the rounds fired. The
      chart says what it does.</results>
  </how-to>
  <how-to id="melee">
    <dice>Both stands roll their dice and keep the best pair. Range and cover do not count. Before a
      later round both test, and one that fails pulls out.</dice>
    <results>A pair scores at or under EDNA. The chart says what it does, and both results fall
      together.</results>
  </how-to>

  <example id="rounds" label="One round misses, and two suppress">
    <unit id="first" type="soldiers"/> <unit id="second" type="soldiers"/> <enemy type="warriors"/>
    <do procedure="fire" unit="first" target="enemy" range="30" rounds="1" rolls="3 4"/>
    <expect result="miss"/>
    <expect of="first" ammo="8"/>
    <do procedure="fire" unit="second" target="enemy" range="30" rounds="2" rolls="3 4"/>
    <expect of="second" ammo="7"/>
    <expect of="enemy" suppressed="yes"/>
  </example>
  <example id="double-six" label="A double six kills at any range">
    <unit type="soldiers"/> <enemy type="warriors"/>
    <do procedure="fire" unit="unit" target="enemy" range="300" rolls="6 6"/>
    <expect of="enemy" figures="2" edna="5"/>
  </example>
  <example id="best-pair" label="Warriors pick their best pair">
    <unit type="warriors"/> <enemy type="soldiers"/>
    <do procedure="fire" unit="unit" target="enemy" range="20" rolls="1 6 2 2"/>
    <expect of="enemy" edna="6"/>
  </example>
  <example id="rush" label="Soldiers stand against a rush">
    <unit type="warriors"/> <enemy type="soldiers"/>
    <do procedure="rush" unit="unit" target="enemy" rolls="1 2  4  5 5"/>
    <expect result="stands" distance="10"/>
  </example>
  <example id="melee" label="A round of melee">
    <unit type="soldiers"/> <enemy type="warriors"/>
    <do procedure="melee" unit="unit" target="enemy" rolls="5 5 1 2 6  3 3 6"/>
    <expect of="enemy" figures="1" edna="5"/>
    <expect of="unit" figures="5" edna="6"/>
  </example>

  <ruling id="turn" label="The turn">A turn lasts until every card has been drawn. Riders are
    offered a move after cards 3, 6, 9 and so on of each turn; for anything else they wait for
    their own card.</ruling>
  <ruling id="fury" label="Rising EDNA">The Nez Perce gain a point as turns 2, 3, 4 and 5 begin,
    and stop at 10. A stand that is out gains nothing.</ruling>
  <ruling id="gibbon" label="Gibbon">He is a target like any stand. He shoots and fights with a
    soldier's dice and ranges, but counts no rounds. The GM may lower his EDNA as he sees
    fit. A double 5 or 6 kills at any range, so we recommend the switch that keeps long shots off him.</ruling>
  <ruling id="tests" label="Tests">Modifiers go on the dice, so a plus makes a test harder. A
    failure has no cost beyond the thing not done.</ruling>
  <ruling id="leaders" label="Leaders">A leader picks one stand of his own company for the turn,
    and may do so at any moment. He is not counted when numbers are compared. An NCO's rounds
    count toward the stand's score.</ruling>
  <ruling id="rushes" label="Rushes">Where the article has a rushed stand fail a roll to hold its
    ground, we read that it must pass one. No test is due if the rush stops short. Scouts and
    Gibbon, when rushed, test with no modifier for numbers.</ruling>
  <ruling id="range" label="Range">A band's modifier goes on the total of the pair, not on each
    die. A distance on a limit belongs to the nearer band.</ruling>
  <ruling id="combined" label="Combined fire">Two stands put their dice and rounds together, and
    both have then acted. The lower EDNA, the longer range and the worse modifiers hold for the
    whole shot, and cover takes one die in all. Scouts who join soldiers add their men to the
    rounds, and mark none off.</ruling>
  <ruling id="doubles" label="Doubles">We read the article's fire results as building on each
    other, as its melee results do. So a double has to hit before it costs EDNA, while a double 5
    or 6 kills on any score.</ruling>
  <ruling id="suppression" label="Suppression">It starts with the next turn and ends with that
    turn. Two hits are no worse than one.</ruling>
  <ruling id="ammunition" label="Stripping the dead">Rounds lie with the dead, and are lost once
    the stand moves. Sharing them takes no action. What will not divide evenly goes along with the
    stand.</ruling>
  <ruling id="melee" label="Melee">A round uses up the attacker's action, so the next comes on a
    later card of either stand. Both roll before any loss is taken. In a later round both test
    first, and there is no fight unless both pass. A stand in melee that fires or moves instead is
    not stopped, but the log notes it.</ruling>
</rules>
