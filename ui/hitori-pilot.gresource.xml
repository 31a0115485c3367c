<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hitori_pilot/HitoriPilot">
    <file>chart-lane.ui</file>
    <file>example.png</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>preferences.ui</file>
    <file>step-list.ui</file>
    <file>style.css</file>
    <file>tally.ui</file>
    <file>transport.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/hitori_pilot/HitoriPilot/icons/scalable">
    <file alias="actions/hp-speed-symbolic.svg">icons/hp-speed-symbolic.svg</file>
    <file alias="apps/io.github.hitori_pilot.HitoriPilot.svg">icons/io.github.hitori_pilot.HitoriPilot.svg</file>
  </gresource>
</gresources>
