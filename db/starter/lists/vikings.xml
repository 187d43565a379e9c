<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Vikings" from="793" to="1070" region="Northern and Eastern Europe" home-terrain="littoral"
      nation="barbarians" men-per-figure="50" enemies="carolingian-franks anglo-saxons">
  <about>
    Ships' crews who fought on foot behind a wall of shields, from small raids to the armies of kings. Written for
    Muster from general history.
  </about>
  <troop name="Hird" column="required" type="HI" training="irregular" grade="B" weapons="JLS" shield="yes" min="16" max="32">
    <upgrade name="King's own" id="kings-own" grade="A"/>
  </troop>
  <troop name="Bondi" type="MI" training="irregular" weapons="JLS" shield="yes" min="16" max="32">
    <upgrade name="Seasoned raiders" grade="B"/>
    <upgrade name="Long spears" weapons="LTS"/>
  </troop>
  <troop name="Archers" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Axemen" column="limited" type="HI" training="irregular" grade="A" weapons="2HCW" shield="yes" min="8" max="16">
    <notes>From AD 950.</notes>
    <when><years from="950"/></when>
  </troop>
  <troop name="Irish allies" column="limited" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24">
    <upgrade name="Axes" add-weapons="2HCW">
      <when><years from="1000"/></when>
    </upgrade>
  </troop>
  <troop name="Scouts" column="limited" type="LI" training="irregular" weapons="JLS" min="8" max="16"/>
  <troop name="Berserkers" column="special" type="LMI" training="barbarian" grade="A" weapons="SA" shield="yes" min="3" max="6"/>
  <limit id="kings-own" measure="units" of="troop=hird; upgrade=kings-own" name="royal hird" bound="at-most" amount="1"/>
  <limit id="archers" measure="units" of="troop=archers" name="archer" bound="at-most" times="1/3">
    <compared measure="units" of="order=close" name="shield-wall"/>
  </limit>
</list>
