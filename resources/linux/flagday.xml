<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flagday">
    <comment>Flag Day board</comment>
    <comment xml:lang="de">Flag-Day-Spielfeld</comment>
    <comment xml:lang="es">Tablero de Flag Day</comment>
    <comment xml:lang="fr">Grille Flag Day</comment>
    <comment xml:lang="pl">Plansza Flag Day</comment>
    <sub-class-of type="text/plain"/>
    <icon name="flagday"/>
    <glob pattern="*.flagday"/>
    <magic>
      <match type="string" offset="0:3" value="flagday 1"/>
    </magic>
  </mime-type>
</mime-info>
