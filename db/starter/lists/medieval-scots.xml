<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Medieval Scots" from="1296" to="1485" region="Britain" home-terrain="hilly"
      men-per-figure="50" enemies="hundred-years-war-english"
      allies="hundred-years-war-french lancastrians">
  <about>
    Commoners in hedges of long spears, who could stop any knight but had little answer to the longbow. Written for
    Muster from general history.
  </about>
  <troop name="Schiltron" column="required" type="MI" training="irregular" weapons="P" min="24" max="48"/>
  <troop name="Highlanders" type="LMI" training="barbarian" weapons="2HCW B" min="12" max="24"/>
  <troop name="Small folk" type="LMI" training="irregular" grade="E" weapons="IPW" min="12" max="24"/>
  <troop name="Ettrick archers" column="limited" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Dismounted knights" column="limited" type="SHI" training="irregular" grade="B" weapons="2HCT" min="8" max="16"/>
  <troop name="Border horse" column="limited" type="LC" training="irregular" weapons="L" min="6" max="12"/>
  <troop name="Knights" column="special" type="HK" training="irregular" grade="B" weapons="L" shield="yes" min="3" max="9"/>
</list>
