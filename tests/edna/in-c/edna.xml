<?xml version="1.0" encoding="UTF-8"?>
<rules id="edna" name="EDNA" family="edna-in-c" distance="yd">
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

  <phase id="cards" label="Cards"
         help="Draw a card at a time. Its stand does one thing: it fires, moves, rushes or fights. The turn ends with the deck."/>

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
