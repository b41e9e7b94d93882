<?xml version="1.0" encoding="UTF-8"?>
<scenario id="800-fighting-englishmen" title="800 Fighting Englishmen: The Pass">
  <summary>A column forces a frontier pass. A starter for Larry Brom's colonial rules, on house values.</summary>
  <briefing>A small column must open the road through a pass that the hill clans hold.</briefing>
  <victory>An army that has lost half its figures is broken. Otherwise the lighter losses win when night falls after turn 8.</victory>
  <rules extends="800-fighting-englishmen"/>

  <side id="imperial" name="Imperial column">
    <briefing>Keep the gun covered and the companies within reach of each other.</briefing>
    <player id="colonel" name="Colonel"/>
    <player id="major" name="Major"/>
    <command name="Main body" player="colonel">
      <unit id="b1" name="A Company" type="foot"/>
      <unit id="b2" name="B Company" type="foot"/>
      <unit id="gun" name="Mountain gun" type="guns"/>
      <unit id="co" name="Column commander" type="leader"/>
    </command>
    <command name="Advance guard" player="major">
      <unit id="b3" name="Sikh Company" type="foot"/>
      <unit id="lancers" name="Lancers" type="horse"/>
    </command>
  </side>

  <side id="pathan" name="Hill clans">
    <briefing>Snipe from the rocks, and rush any company that strays.</briefing>
    <player id="khan" name="Khan"/>
    <player id="malik" name="Malik"/>
    <command name="Upper valley" player="khan">
      <unit id="p1" name="Ridge clan" type="pathans"/>
      <unit id="p2" name="Tower clan" type="pathans">
        <value of="weapon" is="rifle"/>
      </unit>
      <unit id="riders" name="Clan riders" type="horse">
        <value of="people" is="pathan"/>
      </unit>
    </command>
    <command name="Lower valley" player="malik">
      <unit id="p3" name="River clan" type="pathans"/>
      <unit id="p4" name="Orchard clan" type="pathans"/>
    </command>
  </side>
</scenario>
