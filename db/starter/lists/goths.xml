<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Goths" from="250" to="553" region="Eastern Europe" home-terrain="arable"
      nation="barbarians" men-per-figure="50" enemies="late-romans huns early-byzantines"
      allies="huns">
  <about>
    Migrating peoples whose foot held a ring of wagons while their horse looked for a flank, as at Adrianople.
    Written for Muster from general history.
  </about>
  <troop name="Noble cavalry" column="required" type="HC" training="barbarian" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Spearmen" type="MI" training="barbarian" weapons="JLS" shield="yes" min="24" max="48"/>
  <troop name="Archers" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Lesser horsemen" type="MC" training="barbarian" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Alan horse" column="limited" type="LC" training="irregular" grade="B" weapons="B JLS" min="6" max="12"/>
  <troop name="Runaway slaves" column="limited" type="LMI" training="irregular" grade="D" weapons="IPW" min="12" max="24"/>
  <troop name="King's retinue" column="special" type="EHC" training="barbarian" grade="A" weapons="L" min="6" max="18"/>
</list>
