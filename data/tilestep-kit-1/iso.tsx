<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="iso" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <grid orientation="isometric" width="32" height="16"/>
 <image source="iso.png" width="256" height="96"/>
 <tile id="0">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Grass"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Long grass"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Daisies"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Sand"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Paving"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Planks"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Cliff"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="8" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Low wall"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="9" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="High wall"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="10" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Hedge"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="11" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Column"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="12" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Water"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="13" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Spike trap"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="14" type="door">
  <properties>
   <property name="color" value="gold"/>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Gold door"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="15" type="gate">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Gate"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="16" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Bank, left"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="17" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Bank, right"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="18" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Bank, corner"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
</tileset>
