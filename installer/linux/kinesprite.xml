<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kinesprite">
    <comment>Kinesprite project</comment>
    <sub-class-of type="application/json"/>
    <icon name="kinesprite"/>
    <glob pattern="*.kinesprite"/>
  </mime-type>
  <mime-type type="application/x-kinesprite-pack">
    <comment>Kinesprite pack</comment>
    <icon name="kinesprite"/>
    <glob pattern="*.kspack"/>
    <magic>
      <match type="string" offset="0" value="KSPK"/>
    </magic>
  </mime-type>
</mime-info>
