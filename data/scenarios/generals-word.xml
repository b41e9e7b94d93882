<?xml version="1.0" encoding="UTF-8"?>
<scenario id="generals-word" title="The General’s Word: Mill Ridge">
  <summary>Three brigades a side, with command rolls. A small horse and musket game of Guidon’s own.</summary>
  <briefing>A ridge with a mill on it crosses the middle of a table six feet by four. A village lies at its east end. The Duke sets up on the ridge, and the King within 12″ of the south edge.</briefing>
  <victory>An army with two broken brigades is beaten. Otherwise the higher score wins when night falls.</victory>
  <rules extends="generals-word"/>

  <side id="king" name="The King’s army" colour="red">
    <briefing>You have the better staff and the Guards. Take the mill before dark.</briefing>
    <player id="king-foot" name="The King’s foot"/>
    <player id="king-horse" name="The King’s horse"/>
    <command id="guards" name="Guards Brigade" player="king-foot">
      <value of="staff" is="9"/>
      <unit id="k1" name="General Ashby" type="general"/>
      <unit id="k2" name="Foot Guards" type="foot"><value of="nerve" is="9"/></unit>
      <unit id="k3" name="Grenadiers" type="foot"><value of="nerve" is="9"/></unit>
      <unit id="k4" name="Royal Battery" type="guns"/>
    </command>
    <command id="line" name="Line Brigade" player="king-foot">
      <unit id="k5" name="General Crewe" type="general"/>
      <unit id="k6" name="Coast Regiment" type="foot"/>
      <unit id="k7" name="Border Regiment" type="foot"/>
      <unit id="k8" name="City Regiment" type="foot"/>
    </command>
    <command id="heavy" name="Heavy Brigade" player="king-horse">
      <unit id="k9" name="General Dacre" type="general"/>
      <unit id="k10" name="Cuirassiers" type="horse"/>
      <unit id="k11" name="Carabiniers" type="horse"/>
      <unit id="k12" name="Dragoons" type="horse"/>
    </command>
  </side>

  <side id="duke" name="The Duke’s army" colour="blue">
    <briefing>Hold the ridge. Your horse comes up from the north on turn 2.</briefing>
    <player id="duke-foot" name="The Duke’s foot"/>
    <player id="duke-horse" name="The Duke’s horse"/>
    <command id="mill" name="Mill Brigade" player="duke-foot">
      <unit id="d1" name="General Orlau" type="general"/>
      <unit id="d2" name="Life Regiment" type="foot"><value of="nerve" is="9"/></unit>
      <unit id="d3" name="Fusiliers" type="foot"/>
      <unit id="d4" name="Mill Battery" type="guns"/>
    </command>
    <command id="village" name="Village Brigade" player="duke-foot">
      <value of="staff" is="7"/>
      <unit id="d5" name="General Pell" type="general"/>
      <unit id="d6" name="Forest Regiment" type="foot"/>
      <unit id="d7" name="Militia" type="foot"><value of="nerve" is="7"/></unit>
      <unit id="d8" name="Village Battery" type="guns"/>
    </command>
    <command id="light" name="Light Brigade" player="duke-horse" arrives="2">
      <value of="staff" is="9"/>
      <unit id="d9" name="General Rask" type="general"/>
      <unit id="d10" name="Hussars" type="horse"/>
      <unit id="d11" name="Lancers" type="horse"/>
      <unit id="d12" name="Light Dragoons" type="horse"/>
    </command>
  </side>

  <objective name="The mill" points="4" held-by="duke"/>
  <objective name="The village" points="2" held-by="duke"/>
  <scoring per-unit="2"/>
</scenario>
