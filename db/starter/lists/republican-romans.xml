<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Republican Romans" from="-340" to="-105" region="Italy" home-terrain="arable"
      nation="romans" men-per-figure="50"
      enemies="epirots samnites gauls syracusans later-carthaginians spanish antigonid-macedonians seleucids">
  <about>
    The citizen legions in three lines, from the Latin War to the eve of Marius, with their Italian allies.
    Written for Muster from general history. The troops that fought at Heraclea carry their published Milgamex values.
  </about>
  <troop name="Hastati" column="required" type="HI" grade="B" weapons="HTW" shield="yes" min="12" max="24" usual="16">
    <notes>The young men of the first line.</notes>
    <under rules="milgamex" points="2">
      <stat id="ucv" value="21"/>
    </under>
  </troop>
  <troop name="Principes" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="12" max="24" usual="16">
    <notes>The second line, with the spear that they carried against Pyrrhus.</notes>
    <under rules="milgamex" points="2">
      <stat id="ucv" value="21"/>
    </under>
  </troop>
  <troop name="Triarii" column="required" type="HI" grade="A" weapons="LTS" shield="yes" min="8" max="16" usual="16">
    <notes>The veteran reserve.</notes>
    <under rules="milgamex" points="2">
      <stat id="leadership" value="B"/>
      <stat id="ucv" value="25"/>
    </under>
  </troop>
  <troop name="Leves" type="LI" grade="C" weapons="JLS" min="8" max="24" usual="8">
    <notes>Skirmishers; later called velites.</notes>
    <under rules="milgamex" points="1">
      <stat id="ucv" value="12"/>
    </under>
  </troop>
  <troop name="Light infantry" type="LMI" grade="B" weapons="JLS" shield="yes" min="9" max="24" usual="12">
    <notes>Italian allies in loose order.</notes>
    <under rules="milgamex" points="1">
      <stat id="move" value="3d"/>
      <stat id="ucv" value="16"/>
    </under>
  </troop>
  <troop name="Allied foot" type="HI" weapons="HTW" shield="yes" min="12" max="24" usual="16">
    <notes>Latin cohorts, armed like the legions.</notes>
    <upgrade name="Veterans" grade="B"/>
  </troop>
  <troop name="Heavy cavalry" column="limited" type="HC" grade="B" weapons="JLS" shield="yes" min="6" max="18" usual="12">
    <notes>Roman and allied equites.</notes>
    <under rules="milgamex" points="3.5">
      <stat id="ucv" value="21"/>
    </under>
  </troop>
  <troop name="Light cavalry" column="limited" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12" usual="8">
    <under rules="milgamex" points="2">
      <stat id="ucv" value="11"/>
    </under>
  </troop>
  <troop name="Extraordinarii" column="special" type="LHI" grade="A" weapons="HTW" shield="yes" min="8" max="16" usual="12">
    <notes>Picked allies who guard the consul.</notes>
  </troop>
  <troop name="Cretan archers" column="special" type="LI" grade="B" weapons="B" min="6" max="12" usual="8">
    <notes>From 217 BC.</notes>
    <when><years from="-217"/></when>
    <upgrade name="Shields" shield="yes"/>
  </troop>
  <troop name="African elephants" column="special" type="El" training="irregular" weapons="JLS" min="1" max="2" usual="1">
    <notes>From 200 BC.</notes>
    <when><years from="-200"/></when>
  </troop>
  <limit id="triarii" measure="units" of="troop=triarii" name="Triarii" bound="at-most">
    <compared measure="units" of="troop=principes" name="Principes"/>
  </limit>
  <limit id="cavalry" measure="figures" of="arm=cavalry" bound="at-most" times="1/2">
    <compared measure="figures" of="arm=infantry"/>
  </limit>
</list>
