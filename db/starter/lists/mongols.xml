<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Mongols" from="1206" to="1335" region="Steppe" home-terrain="steppe"
      nation="horse-peoples" men-per-figure="50" enemies="seljuk-turks song-chinese">
  <about>
    Nomad horse archers with the discipline of regulars, organised in tens and thousands, who learned siegecraft
    from those they conquered. Written for Muster from general history.
  </about>
  <troop name="Light horse archers" column="required" type="LC" grade="B" weapons="B" min="10" max="20">
    <upgrade name="Veterans" grade="A"/>
  </troop>
  <troop name="Armoured horse" type="HC" grade="B" weapons="L B" min="6" max="18">
    <upgrade name="Shields" shield="yes"/>
  </troop>
  <troop name="Turkic auxiliaries" type="LC" training="irregular" weapons="B" min="6" max="12"/>
  <troop name="Lancers on barded horses" column="limited" type="EHC" grade="B" weapons="L B" min="6" max="18"/>
  <troop name="Subject foot" column="limited" type="MI" training="irregular" grade="D" weapons="JLS" shield="yes" min="16" max="32">
    <upgrade name="Chinese crossbowmen" training="regular" grade="C" weapons="CB" shield="no">
      <when><years from="1214"/></when>
    </upgrade>
  </troop>
  <troop name="Keshik" column="special" type="EHC" grade="A" weapons="L B" min="6" max="18"/>
  <troop name="Chinese engineers" column="special" type="Art" min="1" max="2">
    <notes>From AD 1214.</notes>
    <when><years from="1214"/></when>
  </troop>
  <limit id="foot" measure="units" of="arm=infantry" name="foot" bound="at-most" times="1/3">
    <compared measure="units" of="arm=cavalry,chariots,elephants" name="mounted"/>
  </limit>
  <limit id="veterans" measure="units" of="troop=light-horse-archers; upgrade=veterans" name="veteran light Mongol" bound="at-most" times="1/3">
    <compared measure="units" of="troop=light-horse-archers" name="light Mongol"/>
  </limit>
</list>
