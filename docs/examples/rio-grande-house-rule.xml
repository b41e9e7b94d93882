<rules id="rio-grande-sharpshooters" name="The Rio Grande with sharpshooters" extends="rio-grande" version="2">
  <number id="snipe-need" label="A picked shot hits on" value="5"/>
  <formula id="officers" of="unit" is="count(man in unit.men where man.role is officer or man.role is commander)"/>

  <chart id="current" label="The current" roll="D6" cells="text">
    <input id="who" type="unit"/>
    <row is="1">A man is swept away. <lose who="who" figures="1"/></row>
    <row is="2-6">They keep their feet.</row>
  </chart>

  <procedure id="snipe" label="Pick off an officer" phase="fire" once="turn" simultaneous="yes"
             help="One picked shot at a French officer, besides the unit’s fire.">
    <input id="unit" type="unit" label="Sharpshooter’s unit"/>
    <input id="target" type="enemy" label="Target"/>
    <input id="range" type="distance" label="Range"/>
    <require that="unit.weapon is henry" text="Only the Americans have sharpshooters." about="unit"/>
    <require that="target.officers above 0" text="{target} has no officer." about="target"/>
    <require that="range at most henry-long" text="That is out of range." about="range"/>
    <test id="hit" label="The shot" at-least="snipe-need">
      <modifier label="From the saddle" when="unit.mounted above 0" add="-1"/>
    </test>
    <report id="hit" label="The officer falls"/>
    <if when="hit">
      <pick id="victim" from="target.men" where="victim.role is officer or victim.role is commander"/>
      <lose who="victim"/>
    </if>
  </procedure>

  <procedure id="ford" label="Ford the river" phase="movement" once="turn">
    <input id="unit" type="unit" label="Unit"/>
    <consult chart="current" who="unit"/>
  </procedure>

  <how-to id="snipe">
    <dice>Roll one D6. It needs {snipe-need} or more.</dice>
    <results>A hit kills the officer, and his unit is shaken.</results>
  </how-to>

  <example id="snipe" label="A picked shot from the saddle" phase="fire">
    <unit type="riders"/>
    <enemy type="lancers"/>
    <do procedure="snipe" unit="unit" target="enemy" range="20" rolls="6"/>
    <expect of="enemy" figures="11" shaken="yes"/>
  </example>
</rules>
