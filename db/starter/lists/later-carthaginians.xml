<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Later Carthaginians" from="-274" to="-146" region="Africa" home-terrain="littoral"
      nation="carthaginians" men-per-figure="50" enemies="republican-romans spanish numidians mercenaries"
      allies="gauls numidians spanish">
  <about>
    Hannibal's army spoke a dozen languages, and won because each nation was used for what it did best. Written for
    Muster from general history.
  </about>
  <choice name="Theatre" max="1">
    <choice id="africa" name="Africa and Sicily"/>
    <choice id="spain" name="Spain"/>
    <choice id="italy" name="Hannibal in Italy"/>
  </choice>
  <troop name="African spearmen" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32">
    <upgrade name="Captured Roman arms" weapons="HTW">
      <when><years from="-217" to="-202"/><chosen choice="italy"/></when>
    </upgrade>
  </troop>
  <troop name="Numidian horse" column="required" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Spanish scutarii" type="LMI" training="irregular" grade="B" weapons="HTW" shield="yes" min="12" max="24">
    <upgrade name="Captured mail (LHI)" id="captured-mail" type="LHI">
      <when><years from="-217" to="-202"/><chosen choice="italy"/></when>
    </upgrade>
  </troop>
  <troop name="Gallic warriors" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="18" max="36">
    <upgrade name="Seasoned" training="irregular" grade="B">
      <when><years from="-216" to="-202"/></when>
    </upgrade>
  </troop>
  <troop name="Javelinmen" type="LI" training="irregular" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Citizen levy" type="HI" grade="D" weapons="LTS" shield="yes" min="16" max="32">
    <notes>Not in Spain or Italy.</notes>
    <when><not><chosen choice="spain"/><chosen choice="italy"/></not></when>
  </troop>
  <troop name="Spanish and Gallic horse" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Balearic slingers" column="limited" type="LI" training="irregular" grade="B" weapons="S" min="8" max="16"/>
  <troop name="Bruttians and Lucanians" column="limited" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24">
    <notes>From 216 to 202 BC. Not in Spain.</notes>
    <when><years from="-216" to="-202"/><not><chosen choice="spain"/></not></when>
  </troop>
  <troop name="Elephants" column="limited" type="El" training="irregular" weapons="JLS" min="1" max="3"/>
  <troop name="Veterans of Italy" column="special" type="HI" grade="A" weapons="HTW" shield="yes" min="16" max="24">
    <notes>From 216 to 202 BC. Not in Spain.</notes>
    <when><years from="-216" to="-202"/><not><chosen choice="spain"/></not></when>
  </troop>
  <troop name="Punic cavalry" column="special" type="HC" weapons="JLS" shield="yes" min="6" max="18">
    <notes>Not in Italy.</notes>
    <when><not><chosen choice="italy"/></not></when>
  </troop>
</list>
