<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Philip's Macedonians" from="-359" to="-337" region="Greece and Balkans" home-terrain="arable"
      nation="greeks" men-per-figure="50" enemies="athenians thebans thracians scythians">
  <about>
    Philip II made Macedon's peasants into pikemen and its nobles into shock cavalry, and used them together.
    Written for Muster from general history.
  </about>
  <troop name="Foot Companions" column="required" type="MI" weapons="P" shield="yes" min="32" max="48">
    <upgrade name="Veterans" grade="B">
      <when><years from="-352"/></when>
    </upgrade>
    <upgrade name="Corslets" armour="light"/>
  </troop>
  <troop name="Companions" column="required" type="HC" grade="A" weapons="L" min="6" max="18"/>
  <troop name="Javelinmen" type="LI" training="irregular" weapons="JLS" min="8" max="16">
    <upgrade name="Agrianians" grade="B" shield="yes"/>
  </troop>
  <troop name="Mercenary peltasts" type="LMI" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Thessalian cavalry" column="limited" type="HC" grade="B" weapons="JLS" min="6" max="18"/>
  <troop name="Paeonian horse" column="limited" type="LC" training="irregular" grade="B" weapons="JLS" min="6" max="12"/>
  <troop name="Archers" column="limited" type="LI" weapons="B" min="8" max="16"/>
  <troop name="Royal foot guard" column="special" type="MI" grade="A" weapons="LTS" shield="yes" min="12" max="24"/>
  <limit id="agrianians" measure="units" of="troop=javelinmen; upgrade=agrianians" name="Agrianian" bound="at-most" amount="1"/>
</list>
