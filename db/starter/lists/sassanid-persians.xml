<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Sassanid Persians" from="224" to="651" region="Iran" home-terrain="dry"
      nation="persians" men-per-figure="50" enemies="late-romans early-byzantines arab-conquest parthians">
  <about>
    Armoured nobles who could both shoot and charge, backed by elephants and by a peasant levy that nobody expected
    to fight. Written for Muster from general history.
  </about>
  <troop name="Savaran" column="required" type="EHC" grade="B" weapons="L B" shield="yes" min="6" max="18"/>
  <troop name="Horse archers" type="LC" training="irregular" weapons="B" min="6" max="12"/>
  <troop name="Foot archers" type="LMI" weapons="B" min="12" max="24">
    <upgrade name="Wicker shields" shield="yes"/>
  </troop>
  <troop name="Peasant spearmen" type="MI" training="irregular" grade="E" weapons="LTS" shield="yes" min="24" max="48">
    <upgrade name="Drilled and mailed (HI)" id="drilled" type="HI" training="regular" grade="C"/>
  </troop>
  <troop name="Cataphracts" column="limited" type="SHC" grade="B" weapons="L" min="6" max="18">
    <upgrade name="Bows" add-weapons="B"/>
  </troop>
  <troop name="Elephants" column="limited" type="El" training="irregular" weapons="B JLS" min="1" max="3"/>
  <troop name="Daylami" column="limited" type="LMI" training="irregular" grade="B" weapons="JLS" shield="yes" min="12" max="24">
    <notes>From AD 500.</notes>
    <when><years from="500"/></when>
  </troop>
  <troop name="Immortals" column="special" type="EHC" grade="A" weapons="L B" min="6" max="18"/>
  <limit id="drilled" measure="units" of="troop=peasant-spearmen; upgrade=drilled" name="drilled spear" bound="at-most" amount="1"/>
  <limit id="foot" measure="units" of="arm=infantry" name="foot" bound="at-most">
    <compared measure="units" of="arm=cavalry,chariots,elephants" name="mounted"/>
  </limit>
</list>
