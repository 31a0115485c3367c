<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hitori_pilot/HitoriPilot">
    <file>action-bar.ui</file>
    <file>banner.ui</file>
    <file>benchmark-window.ui</file>
    <file>board-pane.ui</file>
    <file>chart-row.ui</file>
    <file>example.png</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>help-window.ui</file>
    <file>hint-bar.ui</file>
    <file>log-view.ui</file>
    <file>new-puzzle-button.ui</file>
    <file>notice.ui</file>
    <file>playback-bar.ui</file>
    <file>permissions-group.ui</file>
    <file>preferences.ui</file>
    <file>print-window.ui</file>
    <file>search-progress.ui</file>
    <file>side-pane.ui</file>
    <file>solver.py</file>
    <file>start-page.ui</file>
    <file>step-list.ui</file>
    <file>style.css</file>
    <file>tally.ui</file>
    <file>target-button.ui</file>
    <file>timer-button.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/hitori_pilot/HitoriPilot/icons/scalable">
    <file alias="actions/hp-speed-symbolic.svg">icons/hp-speed-symbolic.svg</file>
    <file alias="apps/io.github.hitori_pilot.HitoriPilot.svg">icons/io.github.hitori_pilot.HitoriPilot.svg</file>
  </gresource>
</gresources>
