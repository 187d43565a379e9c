<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Neo-Assyrians" from="-745" to="-609" region="Mesopotamia" home-terrain="arable"
      men-per-figure="50" enemies="neo-babylonians elamites scythians">
  <about>
    The professional army of Tiglath-Pileser III and the Sargonids, which combined armoured foot, four-horse
    chariots and the first true cavalry. Written for Muster from general history.
  </about>
  <troop name="Armoured spearmen" column="required" type="HI" grade="B" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Armoured archers" column="required" type="LHI" grade="B" weapons="B" min="12" max="24"/>
  <troop name="Cavalry" type="HC" grade="B" weapons="JLS B" min="6" max="18"/>
  <troop name="Auxiliary spearmen" type="LMI" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Auxiliary archers" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Heavy chariots" column="limited" type="HCh" grade="B" weapons="B JLS" shield="yes" min="2" max="4"/>
  <troop name="Slingers" column="limited" type="LHI" weapons="S" min="12" max="24"/>
  <troop name="Provincial levy" column="limited" type="MI" training="irregular" grade="D" weapons="JLS" shield="yes" min="16" max="32"/>
  <troop name="Royal guard" column="special" type="HI" grade="A" weapons="LTS" shield="yes" min="8" max="16"/>
</list>
