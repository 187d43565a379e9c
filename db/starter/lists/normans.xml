<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Normans" from="1000" to="1154" region="Western Europe" home-terrain="arable"
      men-per-figure="50" enemies="anglo-saxons komnenian-byzantines">
  <about>
    Mailed knights who conquered England and southern Italy, with archers and spearmen to prepare their charge.
    Written for Muster from general history.
  </about>
  <choice name="Theatre" max="1">
    <choice id="north" name="Normandy and England"/>
    <choice id="south" name="Italy and Sicily"/>
  </choice>
  <troop name="Knights" column="required" type="HC" training="irregular" grade="A" weapons="L" shield="yes" min="6" max="18">
    <upgrade name="Full mail (HK)" id="full-mail" type="HK">
      <when><years from="1100"/></when>
    </upgrade>
  </troop>
  <troop name="Spearmen" type="HI" training="irregular" weapons="LTS" shield="yes" min="16" max="32">
    <upgrade name="Dismounted knights" grade="A">
      <when><years from="1100"/><chosen choice="north"/></when>
    </upgrade>
  </troop>
  <troop name="Archers" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Breton horse" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18">
    <notes>Not in Italy or Sicily.</notes>
    <when><not><chosen choice="south"/></not></when>
  </troop>
  <troop name="Crossbowmen" column="limited" type="LMI" training="irregular" weapons="CB" min="12" max="24"/>
  <troop name="Sergeants" column="limited" type="MC" training="irregular" weapons="L" shield="yes" min="6" max="18">
    <upgrade name="Mailed (HC)" id="mailed" type="HC"/>
  </troop>
  <troop name="English fyrd" column="limited" type="MI" training="irregular" weapons="LTS" shield="yes" min="16" max="32">
    <notes>From AD 1067. Not in Italy or Sicily.</notes>
    <when><years from="1067"/><not><chosen choice="south"/></not></when>
  </troop>
  <troop name="Lombard militia" column="limited" type="MI" training="irregular" grade="D" weapons="LTS" shield="yes" min="16" max="32">
    <notes>From AD 1017. Not in Normandy or England.</notes>
    <when><years from="1017"/><not><chosen choice="north"/></not></when>
  </troop>
  <troop name="Sicilian Muslim archers" column="special" type="LI" training="irregular" grade="B" weapons="B" min="8" max="16">
    <notes>From AD 1072. Not in Normandy or England.</notes>
    <when><years from="1072"/><not><chosen choice="north"/></not></when>
  </troop>
  <limit id="dismounted-knights" measure="units" of="troop=spearmen; upgrade=dismounted-knights" name="dismounted knight" bound="at-most" times="1/2">
    <compared measure="units" of="troop=spearmen" name="spear"/>
  </limit>
</list>
