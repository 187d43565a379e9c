<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Late Republican Romans" from="-104" to="-28" region="Italy" home-terrain="arable"
      nation="romans" men-per-figure="50" enemies="gauls parthians numidians spanish ptolemaic-egyptians early-germans ancient-britons">
  <about>
    The cohort legions of Marius, Pompey and Caesar: all heavy foot, with horse and skirmishers hired from whoever
    was near. Written for Muster from general history.
  </about>
  <troop name="Legionaries" column="required" type="HI" grade="B" weapons="HTW" shield="yes" min="12" max="24">
    <upgrade name="Antesignani (LHI)" id="antesignani" type="LHI">
      <when><years from="-49"/></when>
    </upgrade>
  </troop>
  <troop name="Newly raised legionaries" type="HI" grade="D" weapons="HTW" shield="yes" min="12" max="24">
    <upgrade name="Seasoned" grade="C"/>
  </troop>
  <troop name="Gallic and Spanish horse" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Veterans" column="limited" type="HI" grade="A" weapons="HTW" shield="yes" min="8" max="16"/>
  <troop name="Numidian horse" column="limited" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Cretan archers" column="limited" type="LI" grade="B" weapons="B" min="8" max="16"/>
  <troop name="Balearic slingers" column="limited" type="LI" grade="B" weapons="S" min="8" max="16"/>
  <troop name="German horse" column="special" type="MC" training="barbarian" grade="A" weapons="JLS" shield="yes" min="6" max="18">
    <notes>From 58 BC.</notes>
    <when><years from="-58"/></when>
  </troop>
  <troop name="Bolt shooters" column="special" type="Art" min="1" max="2"/>
  <limit id="cavalry" measure="figures" of="arm=cavalry" name="cavalry" bound="at-most" times="1/3">
    <compared measure="figures" of="arm=infantry" name="infantry"/>
  </limit>
  <limit id="antesignani" measure="units" of="troop=legionaries; upgrade=antesignani" name="antesignani" bound="at-most" amount="1"/>
</list>
