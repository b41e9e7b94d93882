<rules id="orchard-rain" name="Orchard Wars in the rain" extends="orchard-wars">
  <change part="weapon" id="sling" range="12"/>
  <modifier id="wet" procedure="throw" step="hits" label="Wet hands" when="turn above 2" add="-1"/>
  <change part="victory" id="supper" when="turn at least 4"/>
</rules>
