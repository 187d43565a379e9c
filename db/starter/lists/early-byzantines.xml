<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Early Byzantines" from="493" to="650" region="Eastern Mediterranean" home-terrain="arable"
      men-per-figure="50" enemies="sassanid-persians goths arab-conquest">
  <about>
    The army of Belisarius and Heraclius won with armoured horse archers, while its foot gave them somewhere to
    rally. Written for Muster from general history.
  </about>
  <troop name="Cavalry" column="required" type="HC" weapons="B JLS" shield="yes" min="6" max="18"/>
  <troop name="Spearmen" type="HI" grade="D" weapons="LTS D" shield="yes" min="16" max="32"/>
  <troop name="Foot archers" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Bucellarii" column="limited" type="HC" grade="A" weapons="L B" shield="yes" min="6" max="18"/>
  <troop name="Hunnic mercenaries" column="limited" type="LC" training="irregular" grade="B" weapons="B" min="6" max="12"/>
  <troop name="Isaurians" column="limited" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Herul lancers" column="special" type="MC" training="barbarian" grade="B" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Ghassanid Arabs" column="special" type="LC" training="irregular" weapons="JLS" shield="yes" min="6" max="12"/>
</list>
