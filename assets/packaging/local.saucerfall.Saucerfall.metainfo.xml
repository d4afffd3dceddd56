<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.saucerfall.Saucerfall</id>
  <name>Saucerfall</name>
  <summary>Raid the ruins, and let the sky fight the ground</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Saucerfall authors</developer_name>
  <description>
    <p>
      A superhero raids roofless ruins for treasure. Monsters guard the ground, saucers sweep the
      sky, and their lasers hit whatever stands in the way, monsters included. Gather a crowd, call
      the sky down on it, and dash out.
    </p>
    <ul>
      <li>The Expedition: a twenty-minute run with a route, shops and sixty perks</li>
      <li>30 raids in five worlds, twenty trick shots, endless generated ruins and a daily challenge</li>
      <li>Three heroes, and one to four players on one screen or online</li>
      <li>Rewind, replays, and levels of your own as text or Tiled maps</li>
    </ul>
  </description>
  <launchable type="desktop-id">saucerfall.desktop</launchable>
  <provides>
    <binary>saucerfall</binary>
    <library>libsaucerfall.so.1</library>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
