<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Spartans" from="-550" to="-330" region="Greece and Balkans" home-terrain="arable"
      nation="spartans" men-per-figure="50" enemies="early-achaemenid-persians athenians thebans later-achaemenid-persians"
      allies="syracusans">
  <about>
    A small caste of full-time soldiers, the best-drilled hoplites in Greece, at the head of their neighbours and
    allies. Written for Muster from general history.
  </about>
  <troop name="Spartiates" column="required" type="HI" grade="A" weapons="LTS" shield="yes" min="16" max="24">
    <upgrade name="Lighter kit (MI)" type="MI">
      <when><years from="-430"/></when>
    </upgrade>
  </troop>
  <troop name="Perioikoi" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Peloponnesian hoplites" type="HI" training="irregular" weapons="LTS" shield="yes" min="16" max="32"/>
  <troop name="Helots" type="LI" training="irregular" grade="E" weapons="JLS" min="8" max="16"/>
  <troop name="Freed helots" column="limited" type="MI" weapons="LTS" shield="yes" min="16" max="32">
    <notes>From 424 BC.</notes>
    <when><years from="-424"/></when>
    <upgrade name="Veterans" grade="B">
      <when><years from="-421"/></when>
    </upgrade>
  </troop>
  <troop name="Mercenary peltasts" column="limited" type="LMI" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Skiritai" column="special" type="LMI" grade="B" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Hippeis" column="special" type="HI" grade="A" weapons="LTS" shield="yes" min="6" max="8">
    <notes>The king's guard, on foot despite the name.</notes>
  </troop>
  <troop name="Cavalry" column="special" type="MC" training="irregular" grade="D" weapons="JLS" min="6" max="18">
    <notes>From 424 BC.</notes>
    <when><years from="-424"/></when>
    <upgrade name="Stiffened with mercenaries" training="regular" grade="C">
      <when><years from="-396"/></when>
    </upgrade>
  </troop>
  <limit id="spartiates" measure="units" of="troop=spartiates" name="Spartiate" bound="at-most">
    <compared measure="units" of="troop=perioikoi,peloponnesian-hoplites,freed-helots" name="non-citizen hoplite"/>
  </limit>
</list>
