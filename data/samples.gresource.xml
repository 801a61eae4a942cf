<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilestep">
    <file>samples/critter-catch.replay</file>
    <file>samples/critter-catch.tmx</file>
    <file>samples/index.txt</file>
    <file>samples/jump-course.replay</file>
    <file>samples/jump-course.tmx</file>
    <file>samples/maze-chase.replay</file>
    <file>samples/maze-chase.tmx</file>
    <file>samples/meadow.replay</file>
    <file>samples/meadow.tmx</file>
    <file>samples/quest-crypt.tmx</file>
    <file>samples/quest-throne.tmx</file>
    <file>samples/quest.replay</file>
    <file>samples/quest.tmx</file>
    <file>samples/sword-and-tyrant.replay</file>
    <file>samples/sword-and-tyrant.tmx</file>
    <file>samples/sword-room.replay</file>
    <file>samples/sword-room.tmx</file>
    <file>samples/water-garden.replay</file>
    <file>samples/water-garden.tmx</file>
  </gresource>
</gresources>
