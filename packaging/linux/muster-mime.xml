<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster">
    <comment>Muster character</comment>
    <sub-class-of type="application/json"/>
    <icon name="muster"/>
    <glob pattern="*.muster"/>
  </mime-type>
</mime-info>
