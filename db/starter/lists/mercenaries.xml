<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Mercenaries" from="-401" to="-146" region="Greece" home-terrain="littoral"
      nation="greeks" men-per-figure="50" enemies="later-achaemenid-persians"
      allies="athenians">
  <about>
    The trades for hire round the Mediterranean from the Ten Thousand onwards. Field them as an army of their own,
    or borrow from them for a scenario. Written for Muster from general history.
  </about>
  <troop name="Mercenary hoplites" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Peltasts" type="LMI" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Thracians" type="LMI" training="irregular" grade="B" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Cretan archers" column="limited" type="LI" grade="B" weapons="B" min="8" max="16"/>
  <troop name="Rhodian slingers" column="limited" type="LI" grade="B" weapons="S" min="8" max="16"/>
  <troop name="Tarentine horse" column="limited" type="LC" grade="B" weapons="JLS" shield="yes" min="6" max="12">
    <notes>From 317 BC.</notes>
    <when><years from="-317"/></when>
  </troop>
  <troop name="Galatians" column="limited" type="LMI" training="barbarian" grade="B" weapons="JLS" shield="yes" min="12" max="24">
    <notes>From 279 BC.</notes>
    <when><years from="-279"/></when>
  </troop>
  <troop name="Officers' horse" column="special" type="MC" weapons="JLS" min="3" max="6"/>
</list>
