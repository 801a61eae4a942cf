<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilestep">
    <file>samples/index.txt</file>
  </gresource>
</gresources>
