<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Swiss" from="1315" to="1485" region="Western Europe" home-terrain="hilly"
      men-per-figure="50" enemies="burgundians hundred-years-war-french medieval-mercenaries">
  <about>
    Cantonal militias that attacked at speed in deep columns, first with the halberd and later with the pike.
    Written for Muster from general history.
  </about>
  <troop name="Halberdiers" column="required" type="LMI" grade="B" weapons="2HCT" min="12" max="32">
    <upgrade name="Armoured (LHI)" id="armoured" type="LHI">
      <when><years from="1400"/></when>
    </upgrade>
  </troop>
  <troop name="Pikemen" type="MI" grade="B" weapons="P" min="32" max="48">
    <notes>From AD 1422.</notes>
    <when><years from="1422"/></when>
    <upgrade name="Veterans" grade="A">
      <when><years from="1476"/></when>
    </upgrade>
  </troop>
  <troop name="Crossbowmen" type="LI" grade="B" weapons="CB" min="8" max="16"/>
  <troop name="Armoured pikemen" column="limited" type="HI" grade="A" weapons="P" min="16" max="32">
    <notes>From AD 1422.</notes>
    <when><years from="1422"/></when>
  </troop>
  <troop name="Mounted crossbowmen" column="limited" type="LC" weapons="CB" min="6" max="12"/>
  <troop name="Allied knights" column="special" type="HK" training="irregular" grade="B" weapons="L" min="3" max="9">
    <upgrade name="Full plate" armour="full">
      <when><years from="1420"/></when>
    </upgrade>
  </troop>
  <troop name="Guns" column="special" type="Art" min="1" max="2">
    <notes>From AD 1380.</notes>
    <when><years from="1380"/></when>
  </troop>
  <limit id="armoured" measure="units" of="troop=halberdiers; upgrade=armoured" name="armoured halberd" bound="at-most" times="1/2">
    <compared measure="units" of="troop=halberdiers" name="halberd"/>
  </limit>
  <limit id="veterans" measure="units" of="troop=pikemen; upgrade=veterans" name="veteran pike" bound="at-most" times="1/2">
    <compared measure="units" of="troop=pikemen" name="unarmoured pike"/>
  </limit>
  <limit id="cavalry" measure="figures" of="arm=cavalry" name="cavalry" bound="at-most" times="1/6">
    <compared measure="figures" of="arm=infantry" name="infantry"/>
  </limit>
</list>
