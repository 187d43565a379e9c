<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Late Romans" from="284" to="476" region="Mediterranean" home-terrain="arable"
      nation="romans" men-per-figure="50" enemies="sassanid-persians goths huns">
  <about>
    Small legions and crack auxilia in mobile field armies, with far more cavalry than of old and many barbarians in
    the ranks. Written for Muster from general history.
  </about>
  <choice name="Army" max="1">
    <choice id="west" name="West"/>
    <choice id="east" name="East"/>
  </choice>
  <troop name="Legionaries" column="required" type="HI" grade="B" weapons="JLS D" shield="yes" min="16" max="24">
    <upgrade name="Palatine" grade="A">
      <when><years from="312"/></when>
    </upgrade>
  </troop>
  <troop name="Auxilia" column="required" type="LMI" grade="B" weapons="JLS D" shield="yes" min="12" max="24">
    <upgrade name="Palatine" grade="A">
      <when><years from="312"/></when>
    </upgrade>
  </troop>
  <troop name="Cavalry" type="HC" weapons="JLS" shield="yes" min="6" max="18">
    <upgrade name="Catafractarii (EHC)" id="catafractarii" type="EHC" weapons="L" shield="no"/>
  </troop>
  <troop name="Frontier troops" type="MI" grade="D" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Archers" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Illyrian light horse" column="limited" type="LC" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Horse archers" column="limited" type="LC" weapons="B" min="6" max="12"/>
  <troop name="Federate warriors" column="limited" type="MI" training="barbarian" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Saracen allies" column="limited" type="LC" training="irregular" weapons="L" min="6" max="12">
    <notes>Not in the West.</notes>
    <when><not><chosen choice="west"/></not></when>
  </troop>
  <troop name="Frankish allies" column="limited" type="MI" training="barbarian" grade="B" weapons="HTW" shield="yes" min="16" max="32">
    <notes>Not in the East.</notes>
    <when><not><chosen choice="east"/></not></when>
  </troop>
  <troop name="Clibanarii" column="special" type="SHC" grade="B" weapons="L" min="6" max="18">
    <upgrade name="Bows" add-weapons="B">
      <when><chosen choice="east"/></when>
    </upgrade>
  </troop>
  <troop name="Scholae" column="special" type="HC" grade="A" weapons="JLS" shield="yes" min="6" max="18">
    <notes>From AD 312.</notes>
    <when><years from="312"/></when>
  </troop>
  <troop name="Bolt shooters" column="special" type="Art" min="1" max="2"/>
  <limit id="palatine" measure="units" of="troop=legionaries,auxilia; upgrade=palatine" name="palatine" bound="at-most" times="1/2">
    <compared measure="units" of="troop=legionaries,auxilia" name="legion and auxilia"/>
  </limit>
  <limit id="catafractarii" measure="units" of="troop=cavalry; upgrade=catafractarii" name="catafractarii" bound="at-most" amount="1"/>
</list>
