<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Later Carthaginians" from="-274" to="-146" region="Africa" home-terrain="littoral"
      nation="carthaginians" men-per-figure="50" enemies="republican-romans spanish numidians"
      allies="gauls">
  <about>
    Hannibal's army spoke a dozen languages, and won because each nation was used for what it did best. Written for
    Muster from general history.
  </about>
  <troop name="African spearmen" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Numidian horse" column="required" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12"/>
  <troop name="Spanish scutarii" type="LMI" training="irregular" grade="B" weapons="HTW" shield="yes" min="12" max="24"/>
  <troop name="Gallic warriors" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="18" max="36"/>
  <troop name="Javelinmen" type="LI" training="irregular" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Spanish and Gallic horse" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Balearic slingers" column="limited" type="LI" training="irregular" grade="B" weapons="S" min="8" max="16"/>
  <troop name="Elephants" column="limited" type="El" training="irregular" weapons="JLS" min="1" max="3"/>
  <troop name="Veterans of Italy" column="special" type="HI" grade="A" weapons="HTW" shield="yes" min="16" max="24">
    <notes>From 216 to 202 BC.</notes>
    <when><years from="-216" to="-202"/></when>
  </troop>
  <troop name="Punic cavalry" column="special" type="HC" weapons="JLS" shield="yes" min="6" max="18"/>
</list>
