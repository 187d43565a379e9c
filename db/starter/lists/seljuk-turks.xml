<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Seljuk Turks" from="1037" to="1243" region="Anatolia" home-terrain="steppe"
      nation="horse-peoples" men-per-figure="50" enemies="komnenian-byzantines crusaders mongols">
  <about>
    Turcoman nomads harassed the enemy from every side, while the sultan's armoured slave soldiers waited for him to
    lose his order. Written for Muster from general history.
  </about>
  <troop name="Turcomans" column="required" type="LC" training="irregular" grade="B" weapons="B" min="8" max="20"/>
  <troop name="Askaris" column="required" type="HC" grade="B" weapons="B JLS" shield="yes" min="6" max="18"/>
  <troop name="Foot archers" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Kurdish lancers" column="limited" type="HC" training="irregular" grade="B" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Daylami" column="limited" type="LMI" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="City militia" column="limited" type="MI" training="irregular" grade="D" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Sultan's ghulams" column="special" type="EHC" grade="A" weapons="L B" shield="yes" min="6" max="18"/>
</list>
