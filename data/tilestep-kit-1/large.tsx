<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="large" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="large.png" width="256" height="96"/>
 <tile id="0" type="boss">
  <properties>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Boss"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="boss"/>
  </properties>
  <animation>
   <frame tileid="0" duration="420"/>
   <frame tileid="1" duration="420"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="pose" value="windup"/>
   <property name="sprite" value="boss"/>
  </properties>
  <animation>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="pose" value="attack"/>
   <property name="sprite" value="boss"/>
  </properties>
 </tile>
 <tile id="8" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Slab"/>
   <property name="palette.layer" value="objects"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Tomb"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="6,2 26,2 26,32 6,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Big crate"/>
   <property name="palette.layer" value="objects"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4,8 28,8 28,32 4,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Boulder"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3,16 29,16 29,32 3,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="block">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Oak"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8,18 24,18 24,32 8,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="block">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Autumn oak"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8,18 24,18 24,32 8,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="block">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Pine"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8,18 24,18 24,32 8,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="block">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Cottage"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,12 30,12 30,32 2,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Oak"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Pine"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Cloud"/>
   <property name="palette.layer" value="objects"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
</tileset>
