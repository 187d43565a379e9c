<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Arab Conquest" from="622" to="750" region="Arabia" home-terrain="dry"
      men-per-figure="50" enemies="sassanid-persians early-byzantines carolingian-franks">
  <about>
    The first caliphs' warriors rode camels to the field and fought on foot with great steadiness, saving their few
    horses for the decisive hour. Written for Muster from general history.
  </about>
  <troop name="Swordsmen" column="required" type="MI" training="irregular" grade="B" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Archers" column="required" type="LMI" training="irregular" grade="B" weapons="B" min="12" max="24"/>
  <troop name="Cavalry" type="MC" training="irregular" grade="B" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Bedouin horse" type="LC" training="irregular" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Mailed veterans" column="limited" type="HI" training="irregular" grade="A" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Camel scouts" column="limited" type="LCm" training="irregular" weapons="JLS" min="6" max="12"/>
  <troop name="Persian converts" column="special" type="EHC" grade="B" weapons="B JLS" min="6" max="18">
    <notes>From AD 638.</notes>
    <when><years from="638"/></when>
  </troop>
</list>
