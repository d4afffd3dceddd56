<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sheet" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="2" columns="2">
 <image source="sheet.png" width="19" height="10"/>
 <tile id="1" type="goblin">
  <properties>
   <property name="health" type="int" value="7"/>
  </properties>
 </tile>
</tileset>
