<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Early Germans" from="-113" to="250" region="Western Europe" home-terrain="forest"
      nation="barbarians" men-per-figure="50" enemies="gauls late-republican-romans early-imperial-romans">
  <about>
    Poor in iron and rich in men, they charged in wedges of kinsmen, and were deadliest in their own woods. Written
    for Muster from general history.
  </about>
  <troop name="Warriors" column="required" type="MI" training="barbarian" weapons="JLS" shield="yes" min="24" max="48"/>
  <troop name="Forest warriors" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="18" max="36"/>
  <troop name="Youths" type="LI" training="barbarian" grade="D" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Cavalry" column="limited" type="MC" training="barbarian" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Runners with the horse" column="limited" type="LI" training="barbarian" grade="B" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Archers" column="limited" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Chief's retinue" column="special" type="HI" training="barbarian" grade="A" weapons="JLS" shield="yes" min="8" max="16"/>
</list>
