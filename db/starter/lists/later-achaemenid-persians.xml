<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Later Achaemenid Persians" from="-420" to="-329" region="Iran" home-terrain="arable"
      nation="persians" men-per-figure="50" enemies="alexandrian-macedonians mercenaries">
  <about>
    The last Great Kings had splendid cavalry and hired Greeks for their line, but the rest of their foot were only
    numbers. Written for Muster from general history.
  </about>
  <troop name="Satrapal cavalry" column="required" type="HC" training="irregular" grade="B" weapons="JLS" min="6" max="18"/>
  <troop name="Kardakes" type="LMI" grade="D" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Light horse" type="LC" training="irregular" weapons="JLS" min="6" max="12"/>
  <troop name="Archers and slingers" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Levies" type="MI" training="irregular" grade="E" weapons="JLS" min="24" max="48"/>
  <troop name="Greek mercenaries" column="limited" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Bactrian and Saka nobles" column="limited" type="EHC" training="irregular" grade="B" weapons="JLS B" min="6" max="18"/>
  <troop name="Scythed chariots" column="limited" type="SCh" training="irregular" min="2" max="4"/>
  <troop name="Apple-bearers" column="special" type="HI" grade="B" weapons="LTS" shield="yes" min="12" max="20"/>
  <troop name="Kinsmen" column="special" type="HC" grade="A" weapons="JLS" min="6" max="18"/>
</list>
