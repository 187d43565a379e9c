<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Vikings" from="793" to="1070" region="Scandinavia" home-terrain="littoral"
      nation="barbarians" men-per-figure="50" enemies="carolingian-franks anglo-saxons">
  <about>
    Ships' crews who fought on foot behind a wall of shields, from small raids to the armies of kings. Written for
    Muster from general history.
  </about>
  <troop name="Hird" column="required" type="HI" training="irregular" grade="B" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Bondi" type="MI" training="irregular" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Archers" type="LMI" training="irregular" weapons="B" min="12" max="24"/>
  <troop name="Axemen" column="limited" type="HI" training="irregular" grade="A" weapons="2HCW" shield="yes" min="8" max="16">
    <notes>From AD 950.</notes>
    <when><years from="950"/></when>
  </troop>
  <troop name="Irish allies" column="limited" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Scouts" column="limited" type="LI" training="irregular" weapons="JLS" min="8" max="16"/>
  <troop name="Berserkers" column="special" type="LMI" training="barbarian" grade="A" weapons="SA" shield="yes" min="3" max="6"/>
</list>
