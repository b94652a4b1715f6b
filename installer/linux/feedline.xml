<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-feedline">
    <comment>Feedline design</comment>
    <sub-class-of type="application/json"/>
    <icon name="feedline"/>
    <glob pattern="*.feedline"/>
  </mime-type>
</mime-info>
