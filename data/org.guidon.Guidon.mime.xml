<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-guidon">
    <comment>Guidon game</comment>
    <comment xml:lang="de">Guidon-Spiel</comment>
    <comment xml:lang="fr">Partie Guidon</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.guidon.Guidon"/>
    <glob pattern="*.guidon"/>
    <magic priority="90">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="GUDN"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
