<?xml version="1.0" encoding="UTF-8"?>
<rules id="rio-grande" name="The Rio Grande" family="rio-grande" distance="in" version="2">
  <about>A light-hearted cavalry fight after the last reel of the film Major Dundee. Both sides write orders, roll for movement, fire by the handful of dice and fight figure against figure. A playing card settles each hit, and a named American can talk his way out of one by quoting the film.</about>
  <credit>The game is by Greg Novak, and appeared in The Courier, number 78. The rulings are Guidon’s, not the author’s.</credit>

  <ruling id="set-up" label="Set-up">Reinforcements wait D6+6 turns, a number that only the GM and the Americans know. The howitzer carries D6+1 rounds of case and 2D6+1 of shell. Turn 0 is an American move at the charge rate and nothing else.</ruling>
  <ruling id="horses" label="Horses">Everyone begins in the saddle, and each figure has a horse of his own. A man who loses it shoots and fights on foot and cannot keep up. He tries for another in every rally phase, starting with the next: 5 or more, or 3 or more for a named character. The howitzer is limbered while any of its men ride.</ruling>
  <ruling id="simultaneous" label="Simultaneous fire and melee">Losses in the fire phase, or in a round of melee, take no dice from a unit until that phase or round is over.</ruling>
  <ruling id="orders" label="Orders">A unit without an order holds. Any officer or named character with the unit can give one, and so can Dundee or the Colonel. A shaken unit only holds or rallies. Orders are shown to the other side when movement begins.</ruling>
  <ruling id="movement" label="Movement">The article’s plain American row is read as a heading for the three rows below it. A unit that mounts or dismounts rolls as riders and halves the result. The river’s double cost comes after that.</ruling>
  <ruling id="small-arms" label="Small arms">A range that falls on a limit belongs to the nearer band. An odd musket adds no die, and halved dice round up. Firing mounted and firing at long range each cost 2, so both together need a 6. A charging unit does not fire.</ruling>
  <ruling id="howitzer" label="The howitzer">Every shot spends a round. A limbered howitzer cannot fire, and it rolls half its dice in the turn it unlimbers or is moved by hand. Its crew do not use their rifles in that turn.</ruling>
  <ruling id="officers" label="Officers under fire">Fire finds an officer or named character only through a 1 on an officer die, even if he is alone. Among several the lot decides, unless the GM chooses. No figure takes two hits from one volley: a 1 with no leader left to find leaves the hit among the men, and hits that outnumber the men are wasted.</ruling>
  <ruling id="cards" label="Cards">Leaders’ cards are turned first. The 52 cards are shuffled only when they are used up. Either black suit unhorses an American in melee, and does nothing to one on foot. A figure with several cards suffers the worst.</ruling>
  <ruling id="film-lines" label="Film lines">The line comes before the card. Under fire it wipes out the hit. In melee the card is still turned, and counts one step less on the scale dead, wounded, unhorsed, nothing; a wound reached in this way is shrugged off if it is his first. Case and punctuation do not make a line new, and the GM judges near misses.</ruling>
  <ruling id="morale" label="Morale">A French unit is shaken the moment its last officer is killed, wounded or put to flight. It does not close and it quits a melee. It falls back 3D6 in each morale phase, unless it is under a rally order.</ruling>
  <ruling id="melee" label="Melee">Modifiers add together, and each is one more face of the die that hits; a 6 always does. Every American has a revolver. A charge counts in a unit’s first round alone, and not once it is shaken. Nobody faces two more enemies than a comrade does. An outnumbered figure strikes at the first enemy paired with him, unless the GM says otherwise. An American can divide his faces among dice and targets as he likes. Where dice are halved, the first figures in the roster roll them.</ruling>
  <ruling id="last-shot" label="An officer’s last shot">It can be aimed at any American on the table. Its card is read as for fire, and no line helps.</ruling>
  <ruling id="flag" label="The flag">A figure who kills or wounds its bearer in melee, and is not hit himself, captures it and passes it to a leader in that melee. With no leader left, or when the bearer falls in any other way, it drops, and the GM says who takes it up.</ruling>
  <ruling id="rally" label="Rally">A rally takes a whole turn, so those who fled in this turn wait for the next. Fled figures of any units join a unit under a rally order or form a new one, up to twelve with an officer, and each keeps his own arms. If no officer is at hand, the Colonel can spend his turn under a rally order to bring one back from the dead, and a man takes that officer’s place among them. Once killed or wounded himself, he cannot.</ruling>
  <ruling id="reinforcements" label="Reinforcements">From the turn after the secret number, the French dead and wounded return at the start of every turn, in groups of up to twelve. A group that finds no officer among them arrives shaken. The French may keep one officer back for the Colonel’s rally. During that turn a hit turns no card, and sends the figure back until the next.</ruling>
  <ruling id="victory" label="Victory">The mules are lost only when both are. The GM records captures, and whether a character wounded out of the fight is carried off or left. Whatever remains on the table after the last American has gone belongs to the French.</ruling>

  <option id="lancer-groups" label="Groups of lancers" default="roster">
    <choice id="roster" label="As in the roster"/>
    <choice id="6" label="6"/>
    <choice id="7" label="7"/>
    <choice id="8" label="8"/>
  </option>
  <option id="hussar-groups" label="Groups of light horse" default="roster">
    <choice id="roster" label="As in the roster"/>
    <choice id="2" label="2"/>
    <choice id="3" label="3"/>
    <choice id="4" label="4"/>
  </option>
  <option id="infantry-groups" label="Groups of mounted infantry" default="roster">
    <choice id="roster" label="As in the roster"/>
    <choice id="0" label="0"/>
    <choice id="1" label="1"/>
    <choice id="2" label="2"/>
  </option>
  <option id="group-size" label="Figures in a French cavalry group" help="The officer counts as one. 0 leaves the groups as they are in the roster." default="0" min="0" max="12"/>
  <option id="french-dismount" label="French infantry may dismount" help="The mounted infantry can be given mount and dismount orders, as Americans can." default="no"/>
  <option id="plain-row" label="American riders use the plain row" help="They move 3D6 and charge 4D6, in place of 4D6 and 5D6." default="no"/>
  <option id="one-penalty" label="The firing penalty counts once" help="A mounted man at long range hits on 4, not on 6." default="no"/>
  <option id="charging-fire" label="Charging units may fire" help="They roll half their dice. Otherwise nobody fires under a charge order." default="no"/>
  <option id="spades-only" label="Only spades unhorse" help="A club does nothing to an American in melee." default="no"/>
  <option id="each-mule" label="Each mule counts for victory" help="The French then need six things of ten." default="no"/>

  <number id="reinforcement-dice" label="Dice for the turns before reinforcements" value="1"/>
  <number id="reinforcement-bonus" label="Added to the turns before reinforcements" value="6"/>
  <number id="case-rounds-dice" label="Dice for rounds of case" value="1"/>
  <number id="case-rounds-bonus" label="Added to the rounds of case" value="1"/>
  <number id="shell-rounds-dice" label="Dice for rounds of shell" value="2"/>
  <number id="shell-rounds-bonus" label="Added to the rounds of shell" value="1"/>

  <number id="french-move" label="French move, dice" value="3"/>
  <number id="french-charge" label="French charge, dice" value="4"/>
  <number id="american-move" label="Plain American move, dice" value="3"/>
  <number id="american-charge" label="Plain American charge, dice" value="4"/>
  <number id="mounted-move" label="Mounted American move, dice" value="4"/>
  <number id="mounted-charge" label="Mounted American charge, dice" value="5"/>
  <number id="train-move" label="Move with mules or howitzer, dice" value="3"/>
  <number id="train-charge" label="Charge with mules or howitzer, dice" value="4"/>
  <number id="foot-move" label="Move on foot, dice" value="1"/>
  <number id="foot-move-bonus" label="Added to a move on foot" value="3"/>
  <number id="foot-charge" label="Charge on foot, dice" value="2"/>
  <number id="river-cost" label="Cost of an inch of river" value="2"/>
  <number id="fall-back" label="Falling back, dice" value="3"/>

  <number id="henry-dice" label="Henry rifles, dice" value="2"/>
  <number id="henry-men" label="Henry rifles, men for those dice" value="1"/>
  <number id="henry-short" label="Henry rifles, short range" value="15"/>
  <number id="henry-long" label="Henry rifles, long range" value="30"/>
  <number id="musket-dice" label="Rifle muskets, dice" value="1"/>
  <number id="musket-men" label="Rifle muskets, men for those dice" value="2"/>
  <number id="musket-short" label="Rifle muskets, short range" value="21"/>
  <number id="musket-long" label="Rifle muskets, long range" value="42"/>
  <number id="fire-need" label="Small arms hit on" value="2"/>
  <number id="fire-penalty" label="Penalty for firing mounted or at long range" value="2"/>
  <number id="hits-per-officer-die" label="Hits for each officer die" value="2"/>

  <number id="case-dice" label="Case, dice a shot" value="4"/>
  <number id="case-short" label="Case, short range" value="10"/>
  <number id="case-long" label="Case, long range" value="20"/>
  <number id="shell-dice" label="Shell, dice a shot" value="2"/>
  <number id="shell-least" label="Shell, least range" value="10"/>
  <number id="shell-short" label="Shell, short range" value="45"/>
  <number id="shell-long" label="Shell, long range" value="90"/>
  <number id="gun-need-short" label="Howitzer at short range hits on" value="2"/>
  <number id="gun-need-long" label="Howitzer at long range hits on" value="4"/>
  <number id="two-shot-crew" label="Crew for two shots" value="3"/>
  <number id="full-crew" label="Full crew" value="4"/>

  <number id="melee-officer" label="French officer" value="1"/>
  <number id="melee-lance" label="Lance" value="1"/>
  <number id="melee-hussar" label="Hussar" value="1"/>
  <number id="melee-belgian" label="Belgian Legion" value="-1"/>
  <number id="melee-revolver" label="Revolver (all Americans)" value="2"/>
  <number id="melee-named" label="Named American" value="1"/>
  <number id="melee-mounted" label="Mounted" value="1"/>
  <number id="melee-charging" label="Charging, first round" value="1"/>

  <number id="last-shot-need" label="An officer’s last shot hits on" value="5"/>
  <number id="remount-need" label="A man catches a horse on" value="5"/>
  <number id="remount-need-named" label="A named character catches a horse on" value="3"/>
  <number id="group-figures" label="Most figures in a rallied or returning group" value="12"/>

  <stat id="order" label="Order" seen-by="side" secret-in="orders" lasts="turn">
    <choice id="move" label="Move"/>
    <choice id="hold" label="Hold"/>
    <choice id="charge" label="Charge"/>
    <choice id="rally" label="Rally"/>
    <choice id="mount" label="Mount"/>
    <choice id="dismount" label="Dismount"/>
  </stat>
  <stat id="weapon" label="Small arms" carries="yes" quiet="yes">
    <choice id="none" label="None"/>
    <choice id="henry" label="Henry rifles"/>
    <choice id="musket" label="Rifle muskets"/>
  </stat>
  <stat id="case" label="Case" help="Rounds of case. Rolled at set-up if none are given." min="0" max="99" carries="yes" boxes="yes" baggage="yes"/>
  <stat id="shell" label="Shell" help="Rounds of shell. Rolled at set-up if none are given." min="0" max="99" carries="yes" boxes="yes" baggage="yes"/>
  <stat id="mules" label="Mules" min="0" max="20" carries="yes" boxes="yes" baggage="yes"/>
  <stat id="reinforce-after" label="Turns before reinforcements" of="game" min="0" max="1000" seen-by="side" side="us"/>

  <state id="mounted" label="Mounted" otherwise="On foot" of="figure" default="yes"/>
  <state id="unhorsed" news="bad" label="Unhorsed" help="Tries for a horse in each rally phase." of="figure"/>
  <state id="grazed" news="bad" label="Wounded once" help="Has shrugged off his first wound." of="figure" side="us" boxes="yes"/>
  <state id="flag" label="Flag" of="figure" carries="yes"/>
  <state id="prize" label="Counts for victory" of="figure" carries="yes" quiet="yes"/>
  <state id="carried" label="Carried off" of="figure" quiet="yes"/>
  <state id="abandoned" label="Left behind" of="figure" quiet="yes"/>
  <state id="shaken" news="bad" label="Shaken" help="Has no officer: falls back and does not close."/>
  <state id="fallen-back" news="bad" label="Fallen back" help="Rolls half its dice in melee until it rallies."/>
  <state id="arriving" label="Arriving" help="A hit sends a figure back, with no card." lasts="turn"/>
  <state id="safe" news="good" label="Safe in Texas"/>
  <state id="howitzer" label="Howitzer" otherwise="No howitzer" carries="yes" baggage="yes"/>
  <state id="lances" label="Lances" carries="yes" quiet="yes"/>
  <state id="hussars" label="Hussars" carries="yes" quiet="yes"/>
  <state id="belgian" label="Belgian Legion" carries="yes" quiet="yes"/>

  <type id="riders" label="American riders" side="us" figures="6">
    <value of="weapon" is="henry"/>
  </type>
  <type id="gunners" label="American gunners" side="us" figures="6">
    <value of="weapon" is="henry"/>
    <value of="howitzer" is="yes"/>
  </type>
  <type id="lancers" label="Lancers" side="french" figures="12" min-units="6" max-units="8" max-figures="12">
    <value of="lances" is="yes"/>
    <figure name="Officer" role="officer"/>
  </type>
  <type id="hussars" label="Light Horse" side="french" figures="12" min-units="2" max-units="4" max-figures="12">
    <value of="hussars" is="yes"/>
    <figure name="Officer" role="officer"/>
  </type>
  <type id="infantry" label="Mounted Infantry" side="french" figures="12" max-units="2" max-figures="12">
    <value of="weapon" is="musket"/>
    <figure name="Officer" role="officer"/>
  </type>
  <type id="belgians" label="Belgian Legion" side="french" figures="12" max-units="2" max-figures="12">
    <value of="weapon" is="musket"/>
    <value of="belgian" is="yes"/>
    <figure name="Officer" role="officer"/>
  </type>
  <type id="staff" label="French command group" side="french" figures="3" max-units="1" max-figures="3">
    <figure name="The Colonel" role="commander"/>
    <figure name="Standard Bearer"/>
    <figure name="Trumpeter"/>
  </type>
  <type id="mixed" label="Mixed group" figures="0"/>

  <phase id="orders" label="Orders" help="Each side gives its orders in secret. A unit with none holds."/>
  <phase id="movement" label="Movement" help="Roll for the units that move, and record any Americans who leave by the north bank."/>
  <phase id="fire" label="Fire" help="Small arms and the howitzer fire. All fire is simultaneous."/>
  <phase id="morale" label="Morale" help="French units with no officer fall back."/>
  <phase id="melee" label="Melee" help="Units in contact fight, round after round, until the French have no officer or a side is gone."/>
  <phase id="rally" label="Rally" help="Unhorsed Americans try for a horse, and fled French rally."/>

  <order id="move" label="Move" key="m" help="Move, and fire with half the dice."/>
  <order id="hold" label="Hold" key="h" help="Stand, and fire with all the dice."/>
  <order id="charge" label="Charge" key="c" help="Move at the charge rate, with +1 in the first round of melee."/>
  <order id="rally" label="Rally" key="r" side="french" help="Spend the turn taking in fled figures."/>
  <order id="mount" label="Mount" key="u" side="us" help="Mount and limber, for half the move."/>
  <order id="dismount" label="Dismount" key="d" side="us" help="Dismount and unlimber, for half the move."/>

  <!-- Worked examples -->

  <example id="volley" label="A volley at short range" phase="fire">
    <unit type="riders"/>
    <enemy type="lancers"/>
    <do procedure="fire" unit="unit" target="enemy" range="12"
        rolls="1 2 3 4 5 6 1 2 3 4 5 6  2 3 4" draws="2H 3D 4S 5C 6H 7D"/>
    <expect hits="6"/>
    <expect of="enemy" figures="6" shaken="no"/>
  </example>
  <example id="officer" label="The officer falls" phase="fire">
    <unit type="riders"/>
    <enemy type="lancers"/>
    <do procedure="fire" unit="unit" target="enemy" range="20"
        rolls="1 2 3 4 5 6 1 2 3 4 5 6  1" draws="KH 2S"/>
    <expect hits="2"/>
    <expect of="enemy" figures="10" shaken="yes"/>
  </example>
  <example id="on-foot" label="Moving on foot halves the dice" phase="fire">
    <unit type="riders" mounted="no" order="move"/>
    <enemy type="lancers"/>
    <do procedure="fire" unit="unit" target="enemy" range="15" rolls="1 1 1 1 1 2" draws="9C"/>
    <expect of="enemy" figures="11"/>
  </example>
  <example id="howitzer" label="Too near for shell, so two rounds of case" phase="fire">
    <unit type="gunners" mounted="no" case="3" shell="5"/>
    <enemy type="lancers"/>
    <do procedure="gun" unit="unit" target="enemy" range="9" ammo="shell"/>
    <expect refused="10"/>
    <do procedure="gun" unit="unit" target="enemy" range="9" ammo="case" shots="2"
        rolls="1 1 1 1 1 1 1 2" draws="AH"/>
    <expect hits="1"/>
    <expect of="unit" case="1"/>
  </example>
</rules>
