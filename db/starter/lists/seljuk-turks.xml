<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Seljuk Turks" from="1037" to="1243" region="Near East" home-terrain="steppe"
      nation="horse-peoples" men-per-figure="50" enemies="komnenian-byzantines crusaders mongols">
  <about>
    Turcoman nomads harassed the enemy from every side, while the sultan's armoured slave soldiers waited for him to
    lose his order. Written for Muster from general history.
  </about>
  <choice name="Sultanate" max="1">
    <choice id="great-seljuks" name="Iran, Iraq and Syria"/>
    <choice id="rum" name="Rum"/>
  </choice>
  <troop name="Turcomans" column="required" type="LC" training="irregular" grade="B" weapons="B" min="8" max="20">
    <upgrade name="Javelins and shields" add-weapons="JLS" shield="yes"/>
  </troop>
  <troop name="Askaris" column="required" type="HC" grade="B" weapons="B JLS" shield="yes" min="6" max="18">
    <upgrade name="Lances" weapons="L B"/>
  </troop>
  <troop name="Foot archers" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Kurdish lancers" column="limited" type="HC" training="irregular" grade="B" weapons="L" shield="yes" min="6" max="18">
    <notes>Not in Rum.</notes>
    <when><not><chosen choice="rum"/></not></when>
  </troop>
  <troop name="Daylami" column="limited" type="LMI" weapons="JLS" shield="yes" min="12" max="24">
    <notes>Not in Rum.</notes>
    <when><not><chosen choice="rum"/></not></when>
  </troop>
  <troop name="City militia" column="limited" type="MI" training="irregular" grade="D" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Frankish mercenaries" column="special" type="HK" training="irregular" grade="B" weapons="L" shield="yes" min="6" max="12">
    <notes>From AD 1200. Not in Iran, Iraq or Syria.</notes>
    <when><years from="1200"/><not><chosen choice="great-seljuks"/></not></when>
  </troop>
  <troop name="Sultan's ghulams" column="special" type="EHC" grade="A" weapons="L B" shield="yes" min="6" max="18"/>
  <limit id="foot" measure="units" of="arm=infantry" name="foot" bound="at-most" times="1/2">
    <compared measure="units" of="arm=cavalry,chariots,elephants" name="mounted"/>
  </limit>
</list>
