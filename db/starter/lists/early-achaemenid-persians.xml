<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Early Achaemenid Persians" from="-550" to="-420" region="Iran" home-terrain="arable"
      nation="persians" men-per-figure="50" enemies="neo-babylonians scythians athenians spartans thracians">
  <about>
    The armies of Cyrus, Darius and Xerxes shot from behind a wall of wicker shields, with good horse on the wings
    and subjects from twenty nations behind. Written for Muster from general history.
  </about>
  <troop name="Sparabara" column="required" type="MI" weapons="B JLS" shield="yes" min="20" max="40">
    <notes>Archers behind a rank of shield-bearers.</notes>
    <upgrade name="Scale corslets (HI)" id="scale-corslets" type="HI"/>
  </troop>
  <troop name="Persian cavalry" column="required" type="HC" grade="B" weapons="JLS B" min="6" max="18">
    <upgrade name="Guard" grade="A"/>
    <upgrade name="Shields" shield="yes">
      <when><years from="-450"/></when>
    </upgrade>
  </troop>
  <troop name="Subject spearmen" type="LMI" training="irregular" grade="D" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Subject archers" type="LI" training="irregular" grade="D" weapons="B" min="8" max="16"/>
  <troop name="Bactrian horse" type="MC" training="irregular" weapons="JLS B" min="6" max="18"/>
  <troop name="Saka horse archers" column="limited" type="LC" training="irregular" grade="B" weapons="B" min="6" max="12"/>
  <troop name="Ionian hoplites" column="limited" type="HI" training="irregular" grade="D" weapons="LTS" shield="yes" min="16" max="32">
    <notes>From 545 BC.</notes>
    <when><years from="-545"/></when>
  </troop>
  <troop name="Immortals" column="special" type="HI" grade="A" weapons="B JLS" shield="yes" min="20" max="40"/>
  <troop name="Arab camelry" column="special" type="LCm" training="irregular" weapons="B" min="6" max="12"/>
  <troop name="Indian chariots" column="special" type="LCh" training="irregular" weapons="B" min="1" max="3">
    <notes>From 515 BC.</notes>
    <when><years from="-515"/></when>
  </troop>
  <limit id="scale-corslets" measure="units" of="troop=sparabara; upgrade=scale-corslets" name="armoured sparabara" bound="at-most" times="1/2">
    <compared measure="units" of="troop=sparabara" name="sparabara"/>
  </limit>
  <limit id="guard" measure="units" of="troop=persian-cavalry; upgrade=guard" name="guard cavalry" bound="at-most" amount="1"/>
</list>
