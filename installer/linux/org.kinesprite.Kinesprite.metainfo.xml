<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kinesprite.Kinesprite</id>
  <name>Kinesprite</name>
  <summary>Slice sprite sheets and compose animations for games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Kinesprite turns sprite sheets into game-ready animations. Set timing, offsets, sockets and
      hitboxes, attach one sprite to another, and compose motion on a timeline.
    </p>
    <p>
      The preview plays through the same small runtime that your game uses. You can also export to
      the formats of other engines, or to GIF, APNG and WebP.
    </p>
  </description>
  <launchable type="desktop-id">kinesprite.desktop</launchable>
  <provides>
    <binary>kinesprite</binary>
    <binary>kinesprite-cli</binary>
    <mediatype>application/x-kinesprite</mediatype>
    <mediatype>application/x-kinesprite-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
