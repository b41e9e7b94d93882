<?xml version="1.0" encoding="UTF-8"?>
<scenario id="round-shot" title="Canvas and Round Shot: Off the Cape">
  <summary>Three sailing ships a side, with damage tracks and critical hits. A small game of Guidon's own.</summary>
  <briefing>Two squadrons sight each other at noon, 30 inches apart on open water. The wind blows across the gap.</briefing>
  <victory>A squadron that has lost over half its points is beaten. Otherwise the lighter loss wins at nightfall, after turn 10.</victory>
  <rules extends="round-shot"/>

  <side id="blue" name="Blue squadron">
    <briefing>You have the heaviest ship. Keep the others near her.</briefing>
    <player id="blue-commodore" name="Blue commodore"/>
    <unit id="bulwark" name="Bulwark" type="two-decker" player="blue-commodore">
      <value of="captain" is="Ashby"/>
    </unit>
    <unit id="thetis" name="Thetis" type="frigate" player="blue-commodore">
      <value of="captain" is="Munro"/>
    </unit>
    <unit id="wren" name="Wren" type="brig" player="blue-commodore">
      <value of="captain" is="Pascoe"/> <value of="quality" is="D6"/>
    </unit>
  </side>

  <side id="red" name="Red squadron">
    <briefing>You are faster, and better manned. Cripple the two-decker, and fall on the rest.</briefing>
    <player id="red-commodore" name="Red commodore"/>
    <unit id="aurore" name="Aurore" type="frigate" player="red-commodore">
      <value of="captain" is="Kerjean"/> <value of="quality" is="D10"/>
      <value of="guns" is="3 heavy-gun, 2 light-gun, carronade"/>
    </unit>
    <unit id="sirene" name="Sirène" type="frigate" player="red-commodore">
      <value of="captain" is="Morel"/> <value of="quality" is="D10"/>
    </unit>
    <unit id="vesta" name="Vesta" type="frigate" player="red-commodore">
      <value of="captain" is="Lacombe"/>
    </unit>
  </side>
</scenario>
