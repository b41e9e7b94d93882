<?xml version="1.0" encoding="UTF-8"?>
<!-- A house rule that changes one of Big Hole's numbers and the default of an option. -->
<rules id="bloody-big-hole" name="A bloodier Big Hole" extends="edna">
  <ruling id="bloodier" label="A bloodier battle">A club rule: any double that hits will kill.</ruling>
  <change part="number" id="killing-double" value="1"/>
  <change part="option" id="always-two-dice" default="yes"/>
</rules>
