<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Hundred Years War English" from="1333" to="1453" region="Britain" home-terrain="arable"
      men-per-figure="50" enemies="hundred-years-war-french medieval-scots">
  <about>
    Small paid armies that chose their ground, dismounted their men-at-arms, and let the longbow provoke an attack.
    Written for Muster from general history.
  </about>
  <troop name="Longbowmen" column="required" type="LMI" grade="B" weapons="LB" min="18" max="36"/>
  <troop name="Men-at-arms on foot" column="required" type="SHI" grade="B" weapons="2HCT" min="8" max="24"/>
  <troop name="Shire archers" type="LMI" weapons="LB" min="12" max="24"/>
  <troop name="Welsh spearmen" column="limited" type="LMI" training="irregular" weapons="LTS" min="12" max="24"/>
  <troop name="Gascon crossbowmen" column="limited" type="LHI" weapons="CB" min="12" max="24"/>
  <troop name="Hobilars" column="limited" type="MC" weapons="L" min="6" max="18"/>
  <troop name="Mounted reserve" column="special" type="HK" grade="A" weapons="L" min="3" max="9"/>
  <troop name="Guns" column="special" type="Art" min="1" max="2"/>
</list>
