<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Hittites" from="-1400" to="-1180" region="Near East" home-terrain="hilly"
      nation="egyptians" men-per-figure="50" enemies="new-kingdom-egyptians mitanni mycenaeans sea-peoples"
      allies="canaanites">
  <about>
    The Great Kings of Hatti led a coalition of vassals, and struck with massed chariots that closed with the spear,
    and by Kadesh carried three men. Written for Muster from general history.
  </about>
  <troop name="Hittite chariots" column="required" type="LCh" grade="B" weapons="JLS" shield="yes" min="2" max="6">
    <upgrade name="Three crew (HCh)" type="HCh">
      <when><years from="-1300"/></when>
    </upgrade>
    <upgrade name="Bows" add-weapons="B"/>
  </troop>
  <troop name="Spearmen" column="required" type="LMI" weapons="LTS" shield="yes" min="12" max="24">
    <upgrade name="Close order (MI)" type="MI"/>
  </troop>
  <troop name="Anatolian chariots" type="LCh" training="irregular" weapons="JLS" min="2" max="6"/>
  <troop name="Archers" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Vassal foot" type="LMI" training="irregular" grade="D" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Syrian chariots" column="limited" type="LCh" training="irregular" grade="B" weapons="B" min="2" max="6">
    <upgrade name="Scale armour" armour="metal"/>
  </troop>
  <troop name="Kaska tribesmen" column="limited" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Royal guard" column="special" type="HI" grade="A" weapons="LTS" shield="yes" min="8" max="16"/>
</list>
