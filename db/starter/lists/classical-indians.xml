<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Classical Indians" from="-500" to="300" region="India and China" home-terrain="tropical"
      men-per-figure="50" enemies="alexandrian-macedonians seleucids">
  <about>
    An Indian king counted four arms: elephants, chariots, horse and foot. The first were the strength of the army,
    and the last carried long cane bows. Written for Muster from general history.
  </about>
  <troop name="Elephants" column="required" type="El" training="irregular" grade="B" weapons="B JLS" min="2" max="6">
    <upgrade name="Armoured" armour="light"/>
  </troop>
  <troop name="Archers" column="required" type="LMI" training="irregular" weapons="LB" min="18" max="36">
    <upgrade name="Mauryan regulars" training="regular">
      <when><years from="-321" to="-185"/></when>
    </upgrade>
    <upgrade name="Two-handed swords" add-weapons="2HCW"/>
  </troop>
  <troop name="Javelinmen" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24">
    <upgrade name="Mauryan regulars" training="regular">
      <when><years from="-321" to="-185"/></when>
    </upgrade>
  </troop>
  <troop name="Cavalry" type="MC" training="irregular" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Heavy chariots" column="limited" type="HCh" training="irregular" grade="B" weapons="B JLS" min="2" max="4"/>
  <troop name="Forest tribes" column="limited" type="LI" training="barbarian" weapons="B" min="8" max="16"/>
  <troop name="Hereditary swordsmen" column="special" type="LMI" grade="B" weapons="2HCW" min="12" max="24"/>
  <limit id="elephants" measure="units" of="arm=elephants" name="elephant" bound="at-most">
    <compared measure="units" of="arm=infantry" name="foot"/>
  </limit>
</list>
