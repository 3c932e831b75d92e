<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flagday.flagday</id>
  <name>Flag Day</name>
  <summary>Play and design two Atari 8-bit puzzles</summary>
  <summary xml:lang="de">Zwei Denkspiele vom Atari 8-Bit spielen und gestalten</summary>
  <summary xml:lang="es">Juega y diseña dos rompecabezas del Atari de 8 bits</summary>
  <summary xml:lang="fr">Jouer à deux casse-tête de l’Atari 8 bits et en créer</summary>
  <summary xml:lang="pl">Graj w dwie łamigłówki z 8-bitowego Atari i twórz własne plansze</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Flag Day brings back Heidi Brumbaugh's Red, White and Blue (1987) and Víctor Parada's Sweeper
      (2023). Its fair deals never need luck, and its hints explain themselves.
    </p>
    <p>
      Design boards, share them as a code or a picture, and watch an emulated Atari draw them.
      Everything works by mouse, keyboard, gamepad or a single switch.
    </p>
  </description>
  <launchable type="desktop-id">flagday.desktop</launchable>
  <provides>
    <binary>flagday</binary>
    <binary>flagday-cli</binary>
    <mediatype>application/x-flagday</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2027-01-01"/>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
