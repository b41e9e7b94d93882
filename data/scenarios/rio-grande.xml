<?xml version="1.0" encoding="UTF-8"?>
<scenario id="rio-grande" title="The Rio Grande, 1865">
  <rules id="rio-grande" name="The Rio Grande" family="rio-grande"/>
</scenario>
