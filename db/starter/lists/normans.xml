<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Normans" from="1000" to="1154" region="Western Europe" home-terrain="arable"
      men-per-figure="50" enemies="anglo-saxons komnenian-byzantines">
  <about>
    Mailed knights who conquered England and southern Italy, with archers and spearmen to prepare their charge.
    Written for Muster from general history.
  </about>
  <troop name="Knights" column="required" type="HC" training="irregular" grade="A" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Spearmen" type="HI" training="irregular" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Archers" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Breton horse" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Crossbowmen" column="limited" type="LMI" training="irregular" weapons="CB" min="12" max="24"/>
  <troop name="Sergeants" column="limited" type="MC" training="irregular" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Sicilian Muslim archers" column="special" type="LI" training="irregular" grade="B" weapons="B" min="8" max="16">
    <notes>From AD 1072.</notes>
    <when><years from="1072"/></when>
  </troop>
</list>
