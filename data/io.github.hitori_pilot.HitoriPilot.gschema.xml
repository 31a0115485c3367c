<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- Settings are stored by nick, and the lists in the window rely on this order. -->
  <enum id="io.github.hitori_pilot.HitoriPilot.Algorithm">
    <value nick="naive" value="0"/>
    <value nick="backtrack" value="1"/>
    <value nick="deduce" value="2"/>
    <value nick="fast" value="3"/>
    <value nick="command" value="4"/>
  </enum>
  <enum id="io.github.hitori_pilot.HitoriPilot.AnimationSpeed">
    <value nick="fit" value="0"/>
    <value nick="slow" value="1"/>
    <value nick="steady" value="2"/>
    <value nick="quick" value="3"/>
    <value nick="very-quick" value="4"/>
  </enum>
  <enum id="io.github.hitori_pilot.HitoriPilot.PointerSpeed">
    <value nick="smooth" value="0"/>
    <value nick="instant" value="1"/>
  </enum>
  <enum id="io.github.hitori_pilot.HitoriPilot.Difficulty">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
  </enum>

  <schema id="io.github.hitori_pilot.HitoriPilot" path="/io/github/hitori_pilot/HitoriPilot/">
    <key name="algorithm" enum="io.github.hitori_pilot.HitoriPilot.Algorithm">
      <default>"backtrack"</default>
      <summary>The algorithm that the window solves with</summary>
    </key>
    <key name="solver-command" type="s">
      <default>""</default>
      <summary>The program that runs when the algorithm is “command”</summary>
    </key>
    <key name="solver-commands" type="as">
      <default>[]</default>
      <summary>The programs that are kept to choose that one from, and for benchmarks</summary>
    </key>
    <key name="solver-session" type="b">
      <default>false</default>
      <summary>Whether that program is kept running between boards</summary>
    </key>
    <key name="time-limit" type="u">
      <range min="1" max="3600"/>
      <default>30</default>
      <summary>Seconds that an algorithm gets for one board</summary>
    </key>
    <key name="animation-speed" enum="io.github.hitori_pilot.HitoriPilot.AnimationSpeed">
      <default>"fit"</default>
      <summary>The pace of the search’s animation</summary>
    </key>
    <key name="pointer-speed" enum="io.github.hitori_pilot.HitoriPilot.PointerSpeed">
      <default>"smooth"</default>
      <summary>Whether the pointer travels or jumps</summary>
    </key>
    <key name="resume" type="b">
      <default>false</default>
      <summary>Whether moving the mouse only pauses play</summary>
    </key>
    <key name="resume-after" type="d">
      <range min="1" max="600"/>
      <default>3</default>
      <summary>Seconds that the mouse must rest before play carries on</summary>
    </key>
    <key name="overlay" type="b">
      <default>true</default>
      <summary>Whether to draw over the real game</summary>
    </key>
    <key name="puzzle-width" type="i">
      <range min="4" max="50"/>
      <default>8</default>
      <summary>The columns of a new puzzle</summary>
    </key>
    <key name="puzzle-height" type="i">
      <range min="4" max="50"/>
      <default>8</default>
      <summary>The rows of a new puzzle</summary>
    </key>
    <key name="puzzle-difficulty" enum="io.github.hitori_pilot.HitoriPilot.Difficulty">
      <default>"medium"</default>
      <summary>How hard a new puzzle is</summary>
    </key>
    <key name="show-timer" type="b">
      <default>true</default>
      <summary>Whether the time is shown while a board is played by hand</summary>
    </key>
    <key name="keep-neighbours" type="b">
      <default>false</default>
      <summary>Whether the cells beside paint are kept by themselves</summary>
    </key>
    <key name="best-times" type="a{su}">
      <default>{}</default>
      <summary>The best time in seconds for each size and difficulty, such as “8x8-medium”</summary>
    </key>
    <key name="clean-board" type="b">
      <default>false</default>
      <summary>Whether a board from the screen or a picture is drawn without that picture</summary>
    </key>
    <key name="side-panel" type="b">
      <default>true</default>
      <summary>Whether a wide window shows the side panel</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(880, 780)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
