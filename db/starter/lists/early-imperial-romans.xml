<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Early Imperial Romans" from="1" to="200" region="Mediterranean" home-terrain="arable"
      nation="romans" men-per-figure="20" enemies="early-germans ancient-britons dacians parthians">
  <about>
    The professional legions and their auxiliaries, from Augustus to Severus. Written for Muster from general history.
    The columns of the legionaries, marines and barbarian allies follow the Milgamex list; the rest are Muster's.
  </about>
  <troop name="Legionaries" column="required" type="HI" grade="B" weapons="HTW" shield="yes" min="12" max="24" usual="24">
    <notes>A cohort.</notes>
  </troop>
  <troop name="Auxiliary infantry" type="LHI" weapons="JLS" shield="yes" min="12" max="24" usual="24">
    <upgrade name="Veterans" grade="B"/>
  </troop>
  <troop name="Auxiliary archers" type="LMI" weapons="B" min="12" max="24" usual="12">
    <notes>Syrians and Thracians.</notes>
    <upgrade name="Mailed (LHI)" id="mailed" type="LHI"/>
  </troop>
  <troop name="Auxiliary cavalry" type="HC" weapons="JLS" shield="yes" min="6" max="24" usual="12">
    <notes>An ala.</notes>
    <upgrade name="Contarii (lances)" weapons="L" shield="no">
      <when><years from="100"/></when>
    </upgrade>
  </troop>
  <troop name="Marines" column="limited" type="LMI" weapons="JLS" shield="yes" min="8" max="16" usual="12">
    <notes>From the fleets.</notes>
  </troop>
  <troop name="Barbarian allies" column="limited" type="LI" training="barbarian" weapons="JLS" shield="yes" min="8" max="24" usual="12"/>
  <troop name="Praetorians" column="special" type="HI" grade="A" weapons="HTW" shield="yes" min="12" max="24" usual="24">
    <notes>Usually with the emperor or one of his family.</notes>
  </troop>
  <troop name="Moorish horse" column="special" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12" usual="8"/>
  <troop name="Bolt shooters" column="special" type="Art" min="1" max="3" usual="2"/>
</list>
