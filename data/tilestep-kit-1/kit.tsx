<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kit" tilewidth="16" tileheight="16" tilecount="656" columns="16">
 <image source="kit.png" width="256" height="656"/>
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
   <property name="palette.label" value="Clover"/>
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
   <property name="palette.label" value="Stone floor"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Cracked floor"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Mossy floor"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Planks"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.joins" value="Water"/>
   <property name="palette.label" value="Bridge"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far wall"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Cave"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far hill"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far hill, rising"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far hill, falling"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far hilltop, left"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far hilltop, right"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Far trees"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="32" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Earth"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
   <property name="palette.terrain" value="Earth"/>
  </properties>
 </tile>
 <tile id="33" type="block"/>
 <tile id="34" type="block"/>
 <tile id="35" type="block"/>
 <tile id="36" type="block"/>
 <tile id="37" type="block"/>
 <tile id="38" type="block"/>
 <tile id="39" type="block"/>
 <tile id="40" type="block"/>
 <tile id="41" type="block"/>
 <tile id="42" type="block"/>
 <tile id="43" type="block"/>
 <tile id="44" type="block"/>
 <tile id="45" type="block"/>
 <tile id="46" type="block"/>
 <tile id="47" type="block"/>
 <tile id="48" type="block"/>
 <tile id="49" type="block"/>
 <tile id="50" type="block"/>
 <tile id="51" type="block"/>
 <tile id="52" type="block"/>
 <tile id="53" type="block"/>
 <tile id="54" type="block"/>
 <tile id="55" type="block"/>
 <tile id="56" type="block"/>
 <tile id="57" type="block"/>
 <tile id="58" type="block"/>
 <tile id="59" type="block"/>
 <tile id="60" type="block"/>
 <tile id="61" type="block"/>
 <tile id="62" type="block"/>
 <tile id="63" type="block"/>
 <tile id="64" type="block"/>
 <tile id="65" type="block"/>
 <tile id="66" type="block"/>
 <tile id="67" type="block"/>
 <tile id="68" type="block"/>
 <tile id="69" type="block"/>
 <tile id="70" type="block"/>
 <tile id="71" type="block"/>
 <tile id="72" type="block"/>
 <tile id="73" type="block"/>
 <tile id="74" type="block"/>
 <tile id="75" type="block"/>
 <tile id="76" type="block"/>
 <tile id="77" type="block"/>
 <tile id="78" type="block"/>
 <tile id="80" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Wall"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.terrain" value="Wall"/>
  </properties>
 </tile>
 <tile id="81" type="block"/>
 <tile id="82" type="block"/>
 <tile id="83" type="block"/>
 <tile id="84" type="block"/>
 <tile id="85" type="block"/>
 <tile id="86" type="block"/>
 <tile id="87" type="block"/>
 <tile id="88" type="block"/>
 <tile id="89" type="block"/>
 <tile id="90" type="block"/>
 <tile id="91" type="block"/>
 <tile id="92" type="block"/>
 <tile id="93" type="block"/>
 <tile id="94" type="block"/>
 <tile id="95" type="block"/>
 <tile id="96" type="block"/>
 <tile id="97" type="block"/>
 <tile id="98" type="block"/>
 <tile id="99" type="block"/>
 <tile id="100" type="block"/>
 <tile id="101" type="block"/>
 <tile id="102" type="block"/>
 <tile id="103" type="block"/>
 <tile id="104" type="block"/>
 <tile id="105" type="block"/>
 <tile id="106" type="block"/>
 <tile id="107" type="block"/>
 <tile id="108" type="block"/>
 <tile id="109" type="block"/>
 <tile id="110" type="block"/>
 <tile id="111" type="block"/>
 <tile id="112" type="block"/>
 <tile id="113" type="block"/>
 <tile id="114" type="block"/>
 <tile id="115" type="block"/>
 <tile id="116" type="block"/>
 <tile id="117" type="block"/>
 <tile id="118" type="block"/>
 <tile id="119" type="block"/>
 <tile id="120" type="block"/>
 <tile id="121" type="block"/>
 <tile id="122" type="block"/>
 <tile id="123" type="block"/>
 <tile id="124" type="block"/>
 <tile id="125" type="block"/>
 <tile id="126" type="block"/>
 <tile id="128" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Hedge"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
   <property name="palette.terrain" value="Hedge"/>
  </properties>
 </tile>
 <tile id="129" type="block"/>
 <tile id="130" type="block"/>
 <tile id="131" type="block"/>
 <tile id="132" type="block"/>
 <tile id="133" type="block"/>
 <tile id="134" type="block"/>
 <tile id="135" type="block"/>
 <tile id="136" type="block"/>
 <tile id="137" type="block"/>
 <tile id="138" type="block"/>
 <tile id="139" type="block"/>
 <tile id="140" type="block"/>
 <tile id="141" type="block"/>
 <tile id="142" type="block"/>
 <tile id="143" type="block"/>
 <tile id="144" type="block"/>
 <tile id="145" type="block"/>
 <tile id="146" type="block"/>
 <tile id="147" type="block"/>
 <tile id="148" type="block"/>
 <tile id="149" type="block"/>
 <tile id="150" type="block"/>
 <tile id="151" type="block"/>
 <tile id="152" type="block"/>
 <tile id="153" type="block"/>
 <tile id="154" type="block"/>
 <tile id="155" type="block"/>
 <tile id="156" type="block"/>
 <tile id="157" type="block"/>
 <tile id="158" type="block"/>
 <tile id="159" type="block"/>
 <tile id="160" type="block"/>
 <tile id="161" type="block"/>
 <tile id="162" type="block"/>
 <tile id="163" type="block"/>
 <tile id="164" type="block"/>
 <tile id="165" type="block"/>
 <tile id="166" type="block"/>
 <tile id="167" type="block"/>
 <tile id="168" type="block"/>
 <tile id="169" type="block"/>
 <tile id="170" type="block"/>
 <tile id="171" type="block"/>
 <tile id="172" type="block"/>
 <tile id="173" type="block"/>
 <tile id="174" type="block"/>
 <tile id="176" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Water"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
   <property name="palette.terrain" value="Water"/>
  </properties>
 </tile>
 <tile id="177" type="block"/>
 <tile id="178" type="block"/>
 <tile id="179" type="block"/>
 <tile id="180" type="block"/>
 <tile id="181" type="block"/>
 <tile id="182" type="block"/>
 <tile id="183" type="block"/>
 <tile id="184" type="block"/>
 <tile id="185" type="block"/>
 <tile id="186" type="block"/>
 <tile id="187" type="block"/>
 <tile id="188" type="block"/>
 <tile id="189" type="block"/>
 <tile id="190" type="block"/>
 <tile id="191" type="block"/>
 <tile id="192" type="block"/>
 <tile id="193" type="block"/>
 <tile id="194" type="block"/>
 <tile id="195" type="block"/>
 <tile id="196" type="block"/>
 <tile id="197" type="block"/>
 <tile id="198" type="block"/>
 <tile id="199" type="block"/>
 <tile id="200" type="block"/>
 <tile id="201" type="block"/>
 <tile id="202" type="block"/>
 <tile id="203" type="block"/>
 <tile id="204" type="block"/>
 <tile id="205" type="block"/>
 <tile id="206" type="block"/>
 <tile id="207" type="block"/>
 <tile id="208" type="block"/>
 <tile id="209" type="block"/>
 <tile id="210" type="block"/>
 <tile id="211" type="block"/>
 <tile id="212" type="block"/>
 <tile id="213" type="block"/>
 <tile id="214" type="block"/>
 <tile id="215" type="block"/>
 <tile id="216" type="block"/>
 <tile id="217" type="block"/>
 <tile id="218" type="block"/>
 <tile id="219" type="block"/>
 <tile id="220" type="block"/>
 <tile id="221" type="block"/>
 <tile id="222" type="block"/>
 <tile id="224">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Path"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
   <property name="palette.terrain" value="Path"/>
  </properties>
 </tile>
 <tile id="272" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Block"/>
   <property name="palette.layer" value="blocks"/>
   <property name="sprite" value="block"/>
  </properties>
 </tile>
 <tile id="273" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Crate"/>
   <property name="palette.layer" value="blocks"/>
  </properties>
 </tile>
 <tile id="274" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Rock"/>
   <property name="palette.layer" value="blocks"/>
  </properties>
 </tile>
 <tile id="275" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Stump"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="276" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Fence"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="277" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Pillar"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="278" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Urn"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="279" type="bush">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Bush"/>
   <property name="palette.layer" value="blocks"/>
   <property name="sprite" value="bush"/>
  </properties>
 </tile>
 <tile id="280" type="bush">
  <properties>
   <property name="drops" value="heart"/>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Berry bush"/>
   <property name="palette.layer" value="blocks"/>
  </properties>
 </tile>
 <tile id="281" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Spike trap"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="282" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Lava"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <animation>
   <frame tileid="282" duration="450"/>
   <frame tileid="283" duration="450"/>
  </animation>
 </tile>
 <tile id="288" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Slope up"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="289" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Slope down"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="290" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Ramp up, foot"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="291" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Ramp up, head"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="292" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Ramp down, head"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="293" type="block">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Ramp down, foot"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="294" type="ledge">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Ledge"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
   <property name="sprite" value="ledge"/>
  </properties>
 </tile>
 <tile id="295" type="ladder">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Ladder"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
   <property name="sprite" value="ladder"/>
  </properties>
 </tile>
 <tile id="296" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Spikes"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
   <property name="sprite" value="hazard"/>
  </properties>
 </tile>
 <tile id="297" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.joins" value="Earth"/>
   <property name="palette.label" value="Lava surface"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="platform"/>
  </properties>
  <animation>
   <frame tileid="297" duration="450"/>
   <frame tileid="298" duration="450"/>
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Daisies"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <animation>
   <frame tileid="304" duration="600"/>
   <frame tileid="305" duration="600"/>
  </animation>
 </tile>
 <tile id="306">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Poppies"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <animation>
   <frame tileid="306" duration="700"/>
   <frame tileid="307" duration="700"/>
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Bluebells"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <animation>
   <frame tileid="308" duration="650"/>
   <frame tileid="309" duration="650"/>
  </animation>
 </tile>
 <tile id="310">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Toadstools"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Pebbles"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Water lily"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Ripple"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
  <animation>
   <frame tileid="313" duration="400"/>
   <frame tileid="314" duration="400"/>
   <frame tileid="315" duration="400"/>
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Bones"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Stairs"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Shade"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="top-down"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Torch"/>
   <property name="palette.layer" value="decoration"/>
  </properties>
  <animation>
   <frame tileid="320" duration="130"/>
   <frame tileid="321" duration="130"/>
   <frame tileid="322" duration="130"/>
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Banner"/>
   <property name="palette.layer" value="decoration"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Cobweb"/>
   <property name="palette.layer" value="decoration"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Crystals"/>
   <property name="palette.layer" value="decoration"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Tuft"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Blooms"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Railing"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Vines"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Window"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Buried stones"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Fossil"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="palette.group" value="Decoration"/>
   <property name="palette.label" value="Ore"/>
   <property name="palette.layer" value="decoration"/>
   <property name="palette.mode" value="platform"/>
  </properties>
 </tile>
 <tile id="352" type="hero">
  <properties>
   <property name="facing" value="down"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Hero"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="facing" value="down"/>
   <property name="pose" value="walk"/>
   <property name="sprite" value="hero"/>
  </properties>
  <animation>
   <frame tileid="353" duration="100"/>
   <frame tileid="354" duration="100"/>
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="facing" value="down"/>
   <property name="pose" value="attack"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="facing" value="down"/>
   <property name="pose" value="jump"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="facing" value="up"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="facing" value="up"/>
   <property name="pose" value="walk"/>
   <property name="sprite" value="hero"/>
  </properties>
  <animation>
   <frame tileid="361" duration="100"/>
   <frame tileid="362" duration="100"/>
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="facing" value="up"/>
   <property name="pose" value="attack"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="facing" value="up"/>
   <property name="pose" value="jump"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="pose" value="climb"/>
   <property name="sprite" value="hero"/>
  </properties>
  <animation>
   <frame tileid="365" duration="140"/>
   <frame tileid="366" duration="140"/>
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="facing" value="right"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="facing" value="right"/>
   <property name="pose" value="walk"/>
   <property name="sprite" value="hero"/>
  </properties>
  <animation>
   <frame tileid="369" duration="100"/>
   <frame tileid="370" duration="100"/>
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="facing" value="right"/>
   <property name="pose" value="attack"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="facing" value="right"/>
   <property name="pose" value="jump"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="facing" value="left"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="facing" value="left"/>
   <property name="pose" value="walk"/>
   <property name="sprite" value="hero"/>
  </properties>
  <animation>
   <frame tileid="377" duration="100"/>
   <frame tileid="378" duration="100"/>
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="facing" value="left"/>
   <property name="pose" value="attack"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="facing" value="left"/>
   <property name="pose" value="jump"/>
   <property name="sprite" value="hero"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="facing" value="right"/>
   <property name="sprite" value="blade"/>
  </properties>
  <animation>
   <frame tileid="384" duration="34"/>
   <frame tileid="385" duration="66"/>
   <frame tileid="386" duration="67"/>
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="facing" value="left"/>
   <property name="sprite" value="blade"/>
  </properties>
  <animation>
   <frame tileid="388" duration="34"/>
   <frame tileid="389" duration="66"/>
   <frame tileid="390" duration="67"/>
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="facing" value="down"/>
   <property name="sprite" value="blade"/>
  </properties>
  <animation>
   <frame tileid="392" duration="34"/>
   <frame tileid="393" duration="66"/>
   <frame tileid="394" duration="67"/>
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="facing" value="up"/>
   <property name="sprite" value="blade"/>
  </properties>
  <animation>
   <frame tileid="396" duration="34"/>
   <frame tileid="397" duration="66"/>
   <frame tileid="398" duration="67"/>
  </animation>
 </tile>
 <tile id="400" type="enemy">
  <properties>
   <property name="behavior" value="stand"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Sentry"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-stand"/>
  </properties>
  <animation>
   <frame tileid="400" duration="700"/>
   <frame tileid="401" duration="500"/>
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-stand"/>
  </properties>
  <animation>
   <frame tileid="402" duration="120"/>
   <frame tileid="403" duration="120"/>
  </animation>
 </tile>
 <tile id="408" type="enemy">
  <properties>
   <property name="behavior" value="patrol"/>
   <property name="facing" value="right"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Patroller"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-patrol"/>
  </properties>
  <animation>
   <frame tileid="408" duration="140"/>
   <frame tileid="409" duration="140"/>
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="facing" value="left"/>
   <property name="sprite" value="enemy-patrol"/>
  </properties>
  <animation>
   <frame tileid="410" duration="140"/>
   <frame tileid="411" duration="140"/>
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="facing" value="right"/>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-patrol"/>
  </properties>
  <animation>
   <frame tileid="412" duration="90"/>
   <frame tileid="413" duration="90"/>
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="facing" value="left"/>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-patrol"/>
  </properties>
  <animation>
   <frame tileid="414" duration="90"/>
   <frame tileid="415" duration="90"/>
  </animation>
 </tile>
 <tile id="416" type="enemy">
  <properties>
   <property name="behavior" value="wander"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Wanderer"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-wander"/>
  </properties>
  <animation>
   <frame tileid="416" duration="280"/>
   <frame tileid="417" duration="220"/>
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-wander"/>
  </properties>
  <animation>
   <frame tileid="418" duration="120"/>
   <frame tileid="419" duration="120"/>
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-shoot"/>
  </properties>
  <animation>
   <frame tileid="422" duration="120"/>
   <frame tileid="423" duration="120"/>
  </animation>
 </tile>
 <tile id="424" type="enemy">
  <properties>
   <property name="behavior" value="shoot"/>
   <property name="facing" value="right"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Shooter"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-shoot"/>
  </properties>
  <animation>
   <frame tileid="424" duration="450"/>
   <frame tileid="425" duration="450"/>
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="facing" value="left"/>
   <property name="sprite" value="enemy-shoot"/>
  </properties>
  <animation>
   <frame tileid="426" duration="450"/>
   <frame tileid="427" duration="450"/>
  </animation>
 </tile>
 <tile id="428">
  <properties>
   <property name="facing" value="right"/>
   <property name="pose" value="windup"/>
   <property name="sprite" value="enemy-shoot"/>
  </properties>
  <animation>
   <frame tileid="428" duration="70"/>
   <frame tileid="429" duration="70"/>
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="facing" value="left"/>
   <property name="pose" value="windup"/>
   <property name="sprite" value="enemy-shoot"/>
  </properties>
  <animation>
   <frame tileid="430" duration="70"/>
   <frame tileid="431" duration="70"/>
  </animation>
 </tile>
 <tile id="432" type="enemy">
  <properties>
   <property name="behavior" value="chase"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Chaser"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-chase"/>
  </properties>
  <animation>
   <frame tileid="432" duration="130"/>
   <frame tileid="433" duration="130"/>
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-chase"/>
  </properties>
  <animation>
   <frame tileid="434" duration="90"/>
   <frame tileid="435" duration="90"/>
  </animation>
 </tile>
 <tile id="436" type="enemy">
  <properties>
   <property name="behavior" value="chase"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Red chaser"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-chase-red"/>
  </properties>
  <animation>
   <frame tileid="436" duration="130"/>
   <frame tileid="437" duration="130"/>
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-chase-red"/>
  </properties>
  <animation>
   <frame tileid="438" duration="90"/>
   <frame tileid="439" duration="90"/>
  </animation>
 </tile>
 <tile id="440" type="enemy">
  <properties>
   <property name="behavior" value="chase"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Green chaser"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-chase-green"/>
  </properties>
  <animation>
   <frame tileid="440" duration="130"/>
   <frame tileid="441" duration="130"/>
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-chase-green"/>
  </properties>
  <animation>
   <frame tileid="442" duration="90"/>
   <frame tileid="443" duration="90"/>
  </animation>
 </tile>
 <tile id="444" type="enemy">
  <properties>
   <property name="behavior" value="chase"/>
   <property name="palette.group" value="Actors"/>
   <property name="palette.label" value="Gold chaser"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="enemy-chase-gold"/>
  </properties>
  <animation>
   <frame tileid="444" duration="130"/>
   <frame tileid="445" duration="130"/>
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="pose" value="flee"/>
   <property name="sprite" value="enemy-chase-gold"/>
  </properties>
  <animation>
   <frame tileid="446" duration="90"/>
   <frame tileid="447" duration="90"/>
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="sprite" value="shot"/>
  </properties>
  <animation>
   <frame tileid="448" duration="70"/>
   <frame tileid="449" duration="70"/>
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="sprite" value="boss-shot"/>
  </properties>
  <animation>
   <frame tileid="450" duration="70"/>
   <frame tileid="451" duration="70"/>
  </animation>
 </tile>
 <tile id="464" type="coin">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Coin"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="coin"/>
  </properties>
  <animation>
   <frame tileid="464" duration="260"/>
   <frame tileid="465" duration="100"/>
   <frame tileid="466" duration="100"/>
   <frame tileid="467" duration="100"/>
  </animation>
 </tile>
 <tile id="468" type="coin">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Gem"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="gem"/>
   <property name="value" type="int" value="5"/>
  </properties>
  <animation>
   <frame tileid="468" duration="700"/>
   <frame tileid="469" duration="140"/>
  </animation>
 </tile>
 <tile id="470" type="coin">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Dot"/>
   <property name="palette.layer" value="blocks"/>
   <property name="sprite" value="dot"/>
  </properties>
 </tile>
 <tile id="472" type="heart">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Heart"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="heart"/>
  </properties>
  <animation>
   <frame tileid="472" duration="400"/>
   <frame tileid="473" duration="400"/>
  </animation>
 </tile>
 <tile id="474" type="sword">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Sword"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="sword"/>
  </properties>
  <animation>
   <frame tileid="474" duration="700"/>
   <frame tileid="475" duration="140"/>
  </animation>
 </tile>
 <tile id="476" type="power">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Power"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="power"/>
  </properties>
  <animation>
   <frame tileid="476" duration="250"/>
   <frame tileid="477" duration="250"/>
  </animation>
 </tile>
 <tile id="478" type="critter">
  <properties>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Critter"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="critter"/>
  </properties>
  <animation>
   <frame tileid="478" duration="520"/>
   <frame tileid="479" duration="180"/>
  </animation>
 </tile>
 <tile id="480" type="key">
  <properties>
   <property name="color" value="gold"/>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Gold key"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="key-gold"/>
  </properties>
  <animation>
   <frame tileid="480" duration="450"/>
   <frame tileid="481" duration="450"/>
  </animation>
 </tile>
 <tile id="482" type="key">
  <properties>
   <property name="color" value="red"/>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Red key"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="key-red"/>
  </properties>
  <animation>
   <frame tileid="482" duration="450"/>
   <frame tileid="483" duration="450"/>
  </animation>
 </tile>
 <tile id="484" type="key">
  <properties>
   <property name="color" value="green"/>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Green key"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="key-green"/>
  </properties>
  <animation>
   <frame tileid="484" duration="450"/>
   <frame tileid="485" duration="450"/>
  </animation>
 </tile>
 <tile id="486" type="key">
  <properties>
   <property name="color" value="blue"/>
   <property name="palette.group" value="Pickups"/>
   <property name="palette.label" value="Blue key"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="key-blue"/>
  </properties>
  <animation>
   <frame tileid="486" duration="450"/>
   <frame tileid="487" duration="450"/>
  </animation>
 </tile>
 <tile id="496" type="exit">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Exit"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="exit"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="exit"/>
  </properties>
  <animation>
   <frame tileid="497" duration="300"/>
   <frame tileid="498" duration="300"/>
  </animation>
 </tile>
 <tile id="500" type="checkpoint">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Checkpoint"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="checkpoint"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="pose" value="on"/>
   <property name="sprite" value="checkpoint"/>
  </properties>
  <animation>
   <frame tileid="501" duration="200"/>
   <frame tileid="502" duration="200"/>
  </animation>
 </tile>
 <tile id="503" type="sign">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Sign"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="sign"/>
  </properties>
 </tile>
 <tile id="504" type="door">
  <properties>
   <property name="color" value="gold"/>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Gold door"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="door-gold"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="door-gold"/>
  </properties>
 </tile>
 <tile id="506" type="door">
  <properties>
   <property name="color" value="red"/>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Red door"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="door-red"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="door-red"/>
  </properties>
 </tile>
 <tile id="508" type="door">
  <properties>
   <property name="color" value="green"/>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Green door"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="door-green"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="door-green"/>
  </properties>
 </tile>
 <tile id="510" type="door">
  <properties>
   <property name="color" value="blue"/>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Blue door"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="door-blue"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="door-blue"/>
  </properties>
 </tile>
 <tile id="512" type="switch">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Switch"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="switch"/>
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="pose" value="on"/>
   <property name="sprite" value="switch"/>
  </properties>
 </tile>
 <tile id="514" type="gate">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Gate"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="gate"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="pose" value="open"/>
   <property name="sprite" value="gate"/>
  </properties>
 </tile>
 <tile id="516" type="warp">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Warp"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="warp"/>
  </properties>
  <animation>
   <frame tileid="516" duration="110"/>
   <frame tileid="517" duration="110"/>
   <frame tileid="518" duration="110"/>
   <frame tileid="519" duration="110"/>
  </animation>
 </tile>
 <tile id="520" type="spawner">
  <properties>
   <property name="palette.group" value="Things"/>
   <property name="palette.label" value="Spawner"/>
   <property name="palette.layer" value="objects"/>
   <property name="sprite" value="spawner"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="sprite" value="hit"/>
  </properties>
  <animation>
   <frame tileid="528" duration="50"/>
   <frame tileid="529" duration="60"/>
   <frame tileid="530" duration="60"/>
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="sprite" value="puff"/>
  </properties>
  <animation>
   <frame tileid="532" duration="60"/>
   <frame tileid="533" duration="80"/>
   <frame tileid="534" duration="80"/>
   <frame tileid="535" duration="80"/>
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="sprite" value="sparkle"/>
  </properties>
  <animation>
   <frame tileid="536" duration="70"/>
   <frame tileid="537" duration="90"/>
   <frame tileid="538" duration="90"/>
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="sprite" value="leaves"/>
  </properties>
  <animation>
   <frame tileid="540" duration="80"/>
   <frame tileid="541" duration="100"/>
   <frame tileid="542" duration="120"/>
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="sprite" value="hud-heart"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="pose" value="empty"/>
   <property name="sprite" value="hud-heart"/>
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="sprite" value="hud-coin"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="sprite" value="hud-clock"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="sprite" value="hud-boss"/>
  </properties>
 </tile>
 <tile id="560" type="hazard">
  <properties>
   <property name="palette.group" value="Blocks"/>
   <property name="palette.label" value="Lava pool"/>
   <property name="palette.layer" value="blocks"/>
   <property name="palette.mode" value="top-down"/>
   <property name="palette.terrain" value="Lava pool"/>
  </properties>
 </tile>
 <tile id="561" type="hazard"/>
 <tile id="562" type="hazard"/>
 <tile id="563" type="hazard"/>
 <tile id="564" type="hazard"/>
 <tile id="565" type="hazard"/>
 <tile id="566" type="hazard"/>
 <tile id="567" type="hazard"/>
 <tile id="568" type="hazard"/>
 <tile id="569" type="hazard"/>
 <tile id="570" type="hazard"/>
 <tile id="571" type="hazard"/>
 <tile id="572" type="hazard"/>
 <tile id="573" type="hazard"/>
 <tile id="574" type="hazard"/>
 <tile id="575" type="hazard"/>
 <tile id="576" type="hazard"/>
 <tile id="577" type="hazard"/>
 <tile id="578" type="hazard"/>
 <tile id="579" type="hazard"/>
 <tile id="580" type="hazard"/>
 <tile id="581" type="hazard"/>
 <tile id="582" type="hazard"/>
 <tile id="583" type="hazard"/>
 <tile id="584" type="hazard"/>
 <tile id="585" type="hazard"/>
 <tile id="586" type="hazard"/>
 <tile id="587" type="hazard"/>
 <tile id="588" type="hazard"/>
 <tile id="589" type="hazard"/>
 <tile id="590" type="hazard"/>
 <tile id="591" type="hazard"/>
 <tile id="592" type="hazard"/>
 <tile id="593" type="hazard"/>
 <tile id="594" type="hazard"/>
 <tile id="595" type="hazard"/>
 <tile id="596" type="hazard"/>
 <tile id="597" type="hazard"/>
 <tile id="598" type="hazard"/>
 <tile id="599" type="hazard"/>
 <tile id="600" type="hazard"/>
 <tile id="601" type="hazard"/>
 <tile id="602" type="hazard"/>
 <tile id="603" type="hazard"/>
 <tile id="604" type="hazard"/>
 <tile id="605" type="hazard"/>
 <tile id="606" type="hazard"/>
 <tile id="608">
  <properties>
   <property name="palette.group" value="Ground"/>
   <property name="palette.label" value="Carpet"/>
   <property name="palette.layer" value="ground"/>
   <property name="palette.mode" value="top-down"/>
   <property name="palette.terrain" value="Carpet"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Earth" type="mixed" tile="32">
   <wangcolor name="Earth" color="#a3673f" tile="32" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="50" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="52" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="55" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="58" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="59" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="60" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="62" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="63" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="64" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="65" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="74" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall" type="mixed" tile="80">
   <wangcolor name="Wall" color="#939cb5" tile="80" probability="1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="85" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="89" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="96" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="97" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="100" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="101" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="103" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="106" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="110" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="111" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="112" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="114" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Hedge" type="mixed" tile="128">
   <wangcolor name="Hedge" color="#2f7a4a" tile="128" probability="1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="137" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="139" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="142" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="143" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="144" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="145" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="149" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="154" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="156" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="158" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="159" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="160" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="161" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="162" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="165" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="170" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Water" type="mixed" tile="176">
   <wangcolor name="Water" color="#4fa5e3" tile="176" probability="1"/>
   <wangtile tileid="177" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="179" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="181" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="185" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="186" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="187" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="190" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="191" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="192" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="193" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="197" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="199" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="202" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="204" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="206" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="207" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="210" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="211" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="219" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="220" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Path" type="mixed" tile="224">
   <wangcolor name="Path" color="#e6bf7e" tile="224" probability="1"/>
   <wangtile tileid="225" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="226" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="227" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="229" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="230" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="233" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="234" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="235" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="236" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="237" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="239" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="240" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="241" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="242" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="244" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="245" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="246" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="247" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="248" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="249" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="250" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="251" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="254" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="255" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="257" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="258" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="259" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="262" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="265" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Lava pool" type="mixed" tile="560">
   <wangcolor name="Lava pool" color="#cc3a47" tile="560" probability="1"/>
   <wangtile tileid="561" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="562" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="563" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="564" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="565" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="566" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="567" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="568" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="569" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="570" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="571" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="572" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="573" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="574" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="575" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="576" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="577" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="578" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="579" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="580" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="581" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="582" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="583" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="584" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="585" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="586" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="587" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="588" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="589" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="590" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="591" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="592" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="593" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="594" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="595" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="596" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="597" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="598" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="599" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="600" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="601" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="602" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="603" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="604" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="605" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="606" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Carpet" type="mixed" tile="608">
   <wangcolor name="Carpet" color="#7d2145" tile="608" probability="1"/>
   <wangtile tileid="609" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="610" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="611" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="612" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="613" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="614" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="615" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="616" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="617" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="618" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="619" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="620" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="621" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="622" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="623" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="624" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="625" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="626" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="627" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="628" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="629" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="630" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="631" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="632" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="633" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="634" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="635" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="636" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="637" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="638" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="639" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="640" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="641" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="642" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="643" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="644" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="646" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="647" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="648" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="649" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="650" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="651" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="652" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="653" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="654" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
