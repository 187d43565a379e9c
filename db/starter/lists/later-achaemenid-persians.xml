<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Later Achaemenid Persians" from="-420" to="-329" region="Iran" home-terrain="arable"
      nation="persians" men-per-figure="50" enemies="alexandrian-macedonians mercenaries alexanders-expedition spartans">
  <about>
    The last Great Kings had splendid cavalry and hired Greeks for their line, but the rest of their foot were only
    numbers. Written for Muster from general history.
  </about>
  <troop name="Satrapal cavalry" column="required" type="HC" training="irregular" grade="B" weapons="JLS" min="6" max="18">
    <upgrade name="Horse armour (EHC)" id="horse-armour" type="EHC"/>
    <upgrade name="Lances" weapons="L">
      <when><years from="-331"/></when>
    </upgrade>
  </troop>
  <troop name="Kardakes" type="LMI" grade="D" weapons="JLS" shield="yes" min="12" max="24">
    <upgrade name="As hoplites (MI)" type="MI" weapons="LTS">
      <when><years from="-340"/></when>
    </upgrade>
  </troop>
  <troop name="Light horse" type="LC" training="irregular" weapons="JLS" min="6" max="12">
    <upgrade name="Bows" add-weapons="B"/>
  </troop>
  <troop name="Archers and slingers" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Levies" type="MI" training="irregular" grade="E" weapons="JLS" min="24" max="48"/>
  <troop name="Greek mercenaries" column="limited" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Bactrian and Saka nobles" column="limited" type="EHC" training="irregular" grade="B" weapons="JLS B" min="6" max="18"/>
  <troop name="Scythed chariots" column="limited" type="SCh" training="irregular" min="2" max="4"/>
  <troop name="Apple-bearers" column="special" type="HI" grade="B" weapons="LTS" shield="yes" min="12" max="20"/>
  <troop name="Kinsmen" column="special" type="HC" grade="A" weapons="JLS" min="6" max="18"/>
  <troop name="Elephants" column="special" type="El" training="irregular" weapons="B JLS" min="1" max="2">
    <notes>From 331 BC.</notes>
    <when><years from="-331"/></when>
  </troop>
  <limit id="horse-armour" measure="units" of="troop=satrapal-cavalry; upgrade=horse-armour" name="barded satrapal" bound="at-most" times="1/3">
    <compared measure="units" of="troop=satrapal-cavalry" name="satrapal cavalry"/>
  </limit>
</list>
