<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Scythians" from="-700" to="-200" region="Steppe" home-terrain="steppe"
      nation="horse-peoples" men-per-figure="50" enemies="neo-assyrians early-achaemenid-persians alexandrian-macedonians">
  <about>
    Nomad horse archers north of the Black Sea and the Jaxartes, who would give ground for weeks and turn when their
    enemy was tired. Written for Muster from general history.
  </about>
  <troop name="Horse archers" column="required" type="LC" training="irregular" weapons="B" min="8" max="20"/>
  <troop name="Young riders" type="LC" training="irregular" grade="D" weapons="B JLS" min="6" max="12"/>
  <troop name="Foot archers" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Nobles" column="limited" type="HC" training="irregular" grade="A" weapons="JLS B" shield="yes" min="6" max="18"/>
  <troop name="Subject farmers" column="limited" type="LMI" training="irregular" grade="D" weapons="JLS" shield="yes" min="12" max="24"/>
  <troop name="Saka axemen" column="limited" type="LMI" training="irregular" grade="B" weapons="2HCW B" min="12" max="24"/>
  <troop name="Riders on armoured horses" column="special" type="EHC" training="irregular" grade="A" weapons="L B" min="6" max="18">
    <notes>From 400 BC.</notes>
    <when><years from="-400"/></when>
  </troop>
  <limit id="foot" measure="units" of="arm=infantry" name="foot" bound="at-most">
    <compared measure="units" of="arm=cavalry,chariots,elephants" name="mounted"/>
  </limit>
</list>
