<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Hundred Years War English" from="1333" to="1453" region="Britain" home-terrain="arable"
      men-per-figure="50" enemies="hundred-years-war-french medieval-scots">
  <about>
    Small paid armies that chose their ground, dismounted their men-at-arms, and let the longbow provoke an attack.
    Written for Muster from general history.
  </about>
  <troop name="Longbowmen" column="required" type="LMI" grade="B" weapons="LB" min="18" max="36">
    <upgrade name="Brigandines (LHI)" id="brigandines" type="LHI">
      <when><years from="1400"/></when>
    </upgrade>
  </troop>
  <troop name="Men-at-arms on foot" column="required" type="SHI" grade="B" weapons="2HCT" min="8" max="24">
    <upgrade name="Royal household" grade="A"/>
  </troop>
  <troop name="Shire archers" type="LMI" weapons="LB" min="12" max="24"/>
  <troop name="Welsh spearmen" column="limited" type="LMI" training="irregular" weapons="LTS" min="12" max="24"/>
  <troop name="Gascon crossbowmen" column="limited" type="LHI" weapons="CB" min="12" max="24">
    <upgrade name="Pavises" shield="yes"/>
  </troop>
  <troop name="Hobilars" column="limited" type="MC" weapons="L" min="6" max="18">
    <notes>Until AD 1380.</notes>
    <when><years to="1380"/></when>
  </troop>
  <troop name="Mounted reserve" column="special" type="HK" grade="A" weapons="L" min="3" max="9">
    <upgrade name="Full plate" armour="full">
      <when><years from="1400"/></when>
    </upgrade>
  </troop>
  <troop name="Guns" column="special" type="Art" min="1" max="2"/>
  <limit id="royal-household" measure="units" of="troop=men-at-arms-on-foot; upgrade=royal-household" name="royal household" bound="at-most" amount="1"/>
  <limit id="longbows" measure="units" of="weapon=LB" name="longbow" bound="at-least">
    <compared measure="units" of="troop=men-at-arms-on-foot,mounted-reserve" name="men-at-arms"/>
  </limit>
</list>
