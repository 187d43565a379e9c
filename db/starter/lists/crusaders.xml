<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Crusaders" from="1096" to="1291" region="Near East" home-terrain="dry"
      men-per-figure="50" enemies="seljuk-turks ayyubids"
      allies="komnenian-byzantines">
  <about>
    The Franks of Outremer sheltered their few knights behind spearmen and crossbows until the moment came for one
    charge. Written for Muster from general history.
  </about>
  <choice name="State" max="1">
    <choice id="jerusalem" name="Jerusalem and Tripoli"/>
    <choice id="antioch" name="Antioch and Edessa"/>
  </choice>
  <troop name="Knights" column="required" type="HK" training="irregular" grade="A" weapons="L" shield="yes" min="6" max="12"/>
  <troop name="Spearmen" column="required" type="HI" training="irregular" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Crossbowmen" type="LHI" training="irregular" weapons="CB" min="12" max="24">
    <upgrade name="Pisans and Genoese" training="regular" grade="B"/>
  </troop>
  <troop name="Mounted sergeants" type="HC" training="irregular" weapons="L" shield="yes" min="6" max="18"/>
  <troop name="Turcopoles" column="limited" type="LC" weapons="B JLS" shield="yes" min="6" max="12">
    <upgrade name="Mailed lancers (HC)" type="HC" weapons="L B">
      <when><years from="1150"/></when>
    </upgrade>
  </troop>
  <troop name="Maronite archers" column="limited" type="LI" training="irregular" grade="B" weapons="B" min="8" max="16">
    <notes>From AD 1099. Not in Antioch or Edessa.</notes>
    <when><years from="1099"/><not><chosen choice="antioch"/></not></when>
  </troop>
  <troop name="Armenian foot" column="limited" type="LMI" training="irregular" weapons="B JLS" min="12" max="24">
    <notes>Not in Jerusalem or Tripoli.</notes>
    <when><not><chosen choice="jerusalem"/></not></when>
  </troop>
  <troop name="Pilgrims" column="limited" type="LMI" training="irregular" grade="D" weapons="IPW" min="12" max="24">
    <upgrade name="Armed" weapons="JLS" shield="yes"/>
  </troop>
  <troop name="Templars" column="special" type="HK" grade="A" weapons="L" shield="yes" min="6" max="9">
    <notes>From AD 1129.</notes>
    <when><years from="1129"/></when>
  </troop>
  <troop name="Hospitallers" column="special" type="HK" grade="A" weapons="L" shield="yes" min="6" max="9">
    <notes>From AD 1136.</notes>
    <when><years from="1136"/></when>
  </troop>
  <limit id="pisans-and-genoese" measure="units" of="troop=crossbowmen; upgrade=pisans-and-genoese" name="Italian crossbow" bound="at-most" amount="2"/>
  <limit id="knights" measure="units" of="type=HK" name="knight" bound="at-most">
    <compared measure="units" of="arm=infantry" name="foot"/>
  </limit>
</list>
