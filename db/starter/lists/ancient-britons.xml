<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Ancient Britons" from="-55" to="84" region="Britain" home-terrain="arable"
      nation="barbarians" men-per-figure="50" enemies="late-republican-romans early-imperial-romans">
  <about>
    The last Europeans to fight from chariots, which carried nobles in to throw and out again, ahead of a mass of
    swordsmen. Written for Muster from general history.
  </about>
  <troop name="Warband" column="required" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="24" max="48"/>
  <troop name="Chariots" column="required" type="LCh" training="barbarian" grade="B" weapons="JLS" shield="yes" min="3" max="8"/>
  <troop name="Light horse" type="LC" training="barbarian" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Slingers" type="LI" training="barbarian" weapons="S" min="8" max="16"/>
  <troop name="Youths" column="limited" type="LI" training="barbarian" grade="D" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Fanatics" column="special" type="LMI" training="barbarian" grade="A" weapons="JLS" shield="yes" min="9" max="18"/>
</list>
