<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilestep">
    <file>tilestep-kit-1/iso.png</file>
    <file>tilestep-kit-1/iso.tsx</file>
    <file>tilestep-kit-1/kit.png</file>
    <file>tilestep-kit-1/kit.tsx</file>
    <file>tilestep-kit-1/large.png</file>
    <file>tilestep-kit-1/large.tsx</file>
    <file>tilestep-kit-1/sounds/boss-defeat.wav</file>
    <file>tilestep-kit-1/sounds/checkpoint.wav</file>
    <file>tilestep-kit-1/sounds/clang.wav</file>
    <file>tilestep-kit-1/sounds/coin.wav</file>
    <file>tilestep-kit-1/sounds/critter.wav</file>
    <file>tilestep-kit-1/sounds/cut.wav</file>
    <file>tilestep-kit-1/sounds/death.wav</file>
    <file>tilestep-kit-1/sounds/defeat.wav</file>
    <file>tilestep-kit-1/sounds/door.wav</file>
    <file>tilestep-kit-1/sounds/exit.wav</file>
    <file>tilestep-kit-1/sounds/heart.wav</file>
    <file>tilestep-kit-1/sounds/hit.wav</file>
    <file>tilestep-kit-1/sounds/hurt.wav</file>
    <file>tilestep-kit-1/sounds/jump.wav</file>
    <file>tilestep-kit-1/sounds/key.wav</file>
    <file>tilestep-kit-1/sounds/land.wav</file>
    <file>tilestep-kit-1/sounds/locked.wav</file>
    <file>tilestep-kit-1/sounds/lose.wav</file>
    <file>tilestep-kit-1/sounds/music-chase.wav</file>
    <file>tilestep-kit-1/sounds/music-dungeon.wav</file>
    <file>tilestep-kit-1/sounds/music-hills.wav</file>
    <file>tilestep-kit-1/sounds/music-meadow.wav</file>
    <file>tilestep-kit-1/sounds/power.wav</file>
    <file>tilestep-kit-1/sounds/respawn.wav</file>
    <file>tilestep-kit-1/sounds/shoot.wav</file>
    <file>tilestep-kit-1/sounds/sign.wav</file>
    <file>tilestep-kit-1/sounds/stomp.wav</file>
    <file>tilestep-kit-1/sounds/swing.wav</file>
    <file>tilestep-kit-1/sounds/switch.wav</file>
    <file>tilestep-kit-1/sounds/sword.wav</file>
    <file>tilestep-kit-1/sounds/warp.wav</file>
    <file>tilestep-kit-1/sounds/win.wav</file>
    <file>tilestep-kit-1/sounds/windup.wav</file>
  </gresource>
  <gresource prefix="/org/tilestep/Tilestep/icons/scalable/apps">
    <file alias="org.tilestep.Tilestep.svg">icons/org.tilestep.Tilestep.svg</file>
  </gresource>
</gresources>
