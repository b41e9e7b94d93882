<scenario id="orchard-raid" title="The Orchard Raid">
  <rules extends="orchard-wars"/>
  <side id="upton" name="Upton">
    <unit id="mill" name="Mill gang" type="pickers"/>
    <unit id="hill" name="Hill shepherds" type="shepherds"/>
  </side>
  <side id="netherby" name="Netherby">
    <unit id="forge" name="Forge gang" type="pickers"/>
    <unit id="marsh" name="Marsh shepherds" type="shepherds"/>
  </side>
</scenario>
