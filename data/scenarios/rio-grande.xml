<?xml version="1.0" encoding="UTF-8"?>
<scenario id="rio-grande" title="The Rio Grande, 1865" date="1865-04-19">
  <summary>Major Dundee’s thirty riders try to ford the river into Texas through a French cavalry brigade. For five American players and up to four French.</summary>
  <briefing>April 1865. A ragged American column is heading home from Mexico, and French cavalry means to stop it at the river. The table is about five feet square. Two feet of Mexico lie to the south, with one way down to a sand bar six inches deep. Then come twelve to sixteen inches of river, six to nine of sand, and one way up into Texas. Only the river slows movement.</briefing>
  <victory>Nine things count: Dundee, Tyreen, Gomez, Aesop, Graham, Ryan, the howitzer, the flag and the mules. The French win by killing or taking five. The Americans win once five are safe in Texas.</victory>

  <rules extends="rio-grande"/>

  <side id="us" name="Americans">
    <briefing>Get across. Your Henry rifles are deadly on foot and poor from the saddle, but standing still costs time: the French you bring down ride in again behind you once the secret turn has passed. Keep that turn to yourselves. A named character who is hit can save himself with a line from the film, and each line works once for the whole side.</briefing>
    <player id="dundee-player" name="Dundee"/>
    <player id="tyreen-player" name="Tyreen"/>
    <player id="gomez-player" name="Gomez"/>
    <player id="aesop-player" name="Aesop"/>
    <player id="graham-player" name="Graham"/>
    <unit id="command" name="Command Group" number="1" type="riders" figures="6" player="dundee-player">
      <figure id="dundee" name="Major Dundee" role="commander">
        <value of="prize" is="yes"/>
      </figure>
      <figure id="ryan" name="Bugler Ryan" role="character">
        <value of="prize" is="yes"/>
      </figure>
      <figure id="potts" name="Samuel Potts" role="character"/>
    </unit>
    <unit id="confederate" name="Confederate Group" number="2" type="riders" figures="6" player="tyreen-player">
      <figure id="tyreen" name="Captain Tyreen" role="character">
        <value of="prize" is="yes"/>
      </figure>
      <figure id="chilliens" name="Sergeant Chilliens" role="character"/>
    </unit>
    <unit id="union" name="Union Group" number="3" type="riders" figures="6" player="gomez-player">
      <value of="mules" is="2"/>
      <figure id="gomez" name="Sergeant Gomez" role="character">
        <value of="prize" is="yes"/>
      </figure>
      <figure id="wiley" name="Wiley" role="character"/>
    </unit>
    <unit id="aesop" name="Aesop’s Group" number="4" type="riders" figures="6" player="aesop-player">
      <figure id="sergeant-aesop" name="Sergeant Aesop" role="character">
        <value of="prize" is="yes"/>
        <value of="flag" is="yes"/>
      </figure>
    </unit>
    <unit id="artillery" name="Artillery Group" number="5" type="gunners" figures="6" player="graham-player">
      <figure id="graham" name="Lieutenant Graham" role="character">
        <value of="prize" is="yes"/>
      </figure>
      <figure id="preacher" name="Preacher" role="character"/>
    </unit>
  </side>

  <side id="french" name="French">
    <briefing>Stop them at the river: you may not follow them up into Texas. Close quickly, because only your infantry can shoot. A group that loses its officer falls back until it is rallied, and the Colonel can find it a new one. Your dead and wounded will return at the south edge, but you will not be told when.</briefing>
    <player id="colonel-player" name="Colonel"/>
    <player id="first-squadron-player" name="First Squadron"/>
    <player id="second-squadron-player" name="Second Squadron"/>
    <player id="light-horse-player" name="Light Horse"/>
    <unit id="colonel" name="Colonel’s Group" number="6" type="staff" player="colonel-player"/>
    <unit id="lancers1" name="Lancers 1" number="7" type="lancers" player="first-squadron-player"/>
    <unit id="lancers2" name="Lancers 2" number="8" type="lancers" player="first-squadron-player"/>
    <unit id="lancers3" name="Lancers 3" number="9" type="lancers" player="first-squadron-player"/>
    <unit id="lancers4" name="Lancers 4" number="10" type="lancers" player="second-squadron-player"/>
    <unit id="lancers5" name="Lancers 5" number="11" type="lancers" player="second-squadron-player"/>
    <unit id="lancers6" name="Lancers 6" number="12" type="lancers" player="second-squadron-player"/>
    <unit id="hussars1" name="Light Horse 1" number="13" type="hussars" player="light-horse-player"/>
    <unit id="hussars2" name="Light Horse 2" number="14" type="hussars" player="light-horse-player"/>
    <unit id="infantry1" name="Belgian Legion" number="15" type="belgians" player="colonel-player"/>
    <unit id="infantry2" name="Mounted Infantry" number="16" type="infantry" player="colonel-player"/>
  </side>
</scenario>
