<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="floor" color="#4fe3e8"/>
 <objecttype name="grass" color="#4fe3e8"/>
 <objecttype name="path" color="#4fe3e8"/>
 <objecttype name="bridge" color="#4fe3e8"/>
 <objecttype name="rubble" color="#4fe3e8"/>
 <objecttype name="water" color="#4fe3e8"/>
 <objecttype name="pit" color="#4fe3e8"/>
 <objecttype name="ice" color="#4fe3e8"/>
 <objecttype name="conveyor_east" color="#4fe3e8"/>
 <objecttype name="conveyor_south" color="#4fe3e8"/>
 <objecttype name="conveyor_west" color="#4fe3e8"/>
 <objecttype name="conveyor_north" color="#4fe3e8"/>
 <objecttype name="plate" color="#4fe3e8"/>
 <objecttype name="pressed_plate" color="#4fe3e8"/>
 <objecttype name="open_gate" color="#4fe3e8"/>
 <objecttype name="web" color="#4fe3e8"/>
 <objecttype name="wall" color="#4fe3e8"/>
 <objecttype name="cracked_wall" color="#4fe3e8"/>
 <objecttype name="tree" color="#4fe3e8"/>
 <objecttype name="pillar" color="#4fe3e8"/>
 <objecttype name="torch" color="#4fe3e8"/>
 <objecttype name="statue" color="#4fe3e8"/>
 <objecttype name="door" color="#4fe3e8"/>
 <objecttype name="gate" color="#4fe3e8"/>
 <objecttype name="crate" color="#4fe3e8"/>
 <objecttype name="keg" color="#4fe3e8"/>
 <objecttype name="mirror_rising" color="#4fe3e8"/>
 <objecttype name="mirror_falling" color="#4fe3e8"/>
 <objecttype name="gold" color="#4fe3e8"/>
 <objecttype name="chest" color="#4fe3e8"/>
 <objecttype name="health" color="#4fe3e8"/>
 <objecttype name="potion" color="#4fe3e8"/>
 <objecttype name="key" color="#4fe3e8"/>
 <objecttype name="bomb" color="#4fe3e8"/>
 <objecttype name="decoy" color="#4fe3e8"/>
 <objecttype name="shield" color="#4fe3e8"/>
 <objecttype name="boots" color="#4fe3e8"/>
 <objecttype name="smoke" color="#4fe3e8"/>
 <objecttype name="pocket_mirror" color="#4fe3e8"/>
 <objecttype name="magnet" color="#4fe3e8"/>
 <objecttype name="repair_kit" color="#4fe3e8"/>
 <objecttype name="hero" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="defender" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="goblin" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="ranger" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="blob" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="web_spider" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="jumping_spider" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="ghost" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="howler" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="student" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="zombie" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="mugger" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="ram" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="mirror_crab" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="simple_saucer" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="fast_ship" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="super_saucer" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="abductor" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="bomber" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="carrier" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="ogre_king" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="harvester" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="frost_colossus" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="mothership" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="tall_grass" color="#4fe3e8"/>
 <objecttype name="oil" color="#4fe3e8"/>
 <objecttype name="shallows" color="#4fe3e8"/>
 <objecttype name="seal" color="#4fe3e8"/>
 <objecttype name="prize" color="#4fe3e8"/>
 <objecttype name="hive_queen" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="hopper" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="skater" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="borer" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="wisp" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="spawn_pool" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="snow_den" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="bore_hole" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="hive_vent" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="warden" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="skulker" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="angler" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="puffball" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="jammer" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="mite" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="burrow" color="#e0413f">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
  <property name="sight" type="int"/>
  <property name="loot" type="string"/>
  <property name="asleep" type="bool"/>
  <property name="count" type="int"/>
  <property name="plates" type="int"/>
  <property name="route" type="object"/>
 </objecttype>
 <objecttype name="needle" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="kite" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="snowflake" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="jelly" color="#4fe3e8">
  <property name="health" type="int"/>
  <property name="damage" type="int"/>
  <property name="speed" type="int"/>
 </objecttype>
 <objecttype name="route" color="#ffd95a"/>
</objecttypes>
