<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Late Romans" from="284" to="476" region="Roman Empire" home-terrain="arable"
      nation="romans" men-per-figure="50" enemies="sassanid-persians goths huns">
  <about>
    Small legions and crack auxilia in mobile field armies, with far more cavalry than of old and many barbarians in
    the ranks. Written for Muster from general history.
  </about>
  <troop name="Legionaries" column="required" type="HI" grade="B" weapons="JLS D" shield="yes" min="16" max="24"/>
  <troop name="Auxilia" column="required" type="LMI" grade="B" weapons="JLS D" shield="yes" min="12" max="24"/>
  <troop name="Cavalry" type="HC" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Frontier troops" type="MI" grade="D" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Archers" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Illyrian light horse" column="limited" type="LC" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Horse archers" column="limited" type="LC" weapons="B" min="6" max="12"/>
  <troop name="Federate warriors" column="limited" type="MI" training="barbarian" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Clibanarii" column="special" type="SHC" grade="B" weapons="L" min="6" max="18"/>
  <troop name="Scholae" column="special" type="HC" grade="A" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Bolt shooters" column="special" type="Art" min="1" max="2"/>
</list>
