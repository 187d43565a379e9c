<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Athenians" from="-510" to="-338" region="Greece and Balkans" home-terrain="littoral"
      nation="athenians" men-per-figure="50" enemies="early-achaemenid-persians spartans thebans philips-macedonians syracusans"
      allies="thracians mercenaries">
  <about>
    Citizen hoplites mustered by tribe. After Marathon the city added horsemen and archers, and later came to depend
    on hired peltasts. Written for Muster from general history.
  </about>
  <troop name="Citizen hoplites" column="required" type="HI" training="irregular" weapons="LTS" shield="yes" min="16" max="48">
    <upgrade name="Picked men" training="regular" grade="B"/>
    <upgrade name="Lighter kit (MI)" type="MI">
      <when><years from="-430"/></when>
    </upgrade>
  </troop>
  <troop name="Allied hoplites" type="HI" training="irregular" grade="D" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Psiloi" type="LI" training="irregular" grade="D" weapons="JLS" min="8" max="16"/>
  <troop name="Archers" column="limited" type="LI" weapons="B" min="8" max="16">
    <notes>From 480 BC.</notes>
    <when><years from="-480"/></when>
  </troop>
  <troop name="Citizen cavalry" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" min="6" max="18">
    <notes>From 477 BC.</notes>
    <when><years from="-477"/></when>
  </troop>
  <troop name="Thracian peltasts" column="limited" type="LMI" training="irregular" grade="B" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Marines" column="special" type="LHI" grade="B" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Iphicratean peltasts" column="special" type="LMI" grade="B" weapons="LTS" shield="yes" min="12" max="24">
    <notes>From 390 BC.</notes>
    <when><years from="-390"/></when>
    <upgrade name="Veterans" grade="A"/>
  </troop>
  <limit id="cavalry" measure="figures" of="arm=cavalry" name="cavalry" bound="at-most" times="1/4">
    <compared measure="figures" of="arm=infantry" name="infantry"/>
  </limit>
  <limit id="picked-men" measure="units" of="troop=citizen-hoplites; upgrade=picked-men" name="picked hoplite" bound="at-most" amount="1"/>
</list>
