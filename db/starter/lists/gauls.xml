<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Gauls" from="-400" to="-50" region="Western Europe" home-terrain="arable"
      nation="barbarians" men-per-figure="50" enemies="republican-romans late-republican-romans early-germans"
      allies="later-carthaginians samnites">
  <about>
    Tribal hosts of swordsmen who trusted to one furious charge. Their nobles gave up the chariot to become fine
    cavalry. Written for Muster from general history.
  </about>
  <troop name="Warband" column="required" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="24" max="48">
    <upgrade name="Close order (MI)" type="MI"/>
  </troop>
  <troop name="Cavalry" type="MC" training="barbarian" grade="B" weapons="JLS" shield="yes" min="6" max="18">
    <upgrade name="Mailed (HC)" id="mailed" type="HC">
      <when><years from="-250"/></when>
    </upgrade>
  </troop>
  <troop name="Young javelinmen" type="LI" training="barbarian" grade="D" weapons="JLS" shield="yes" min="8" max="16"/>
  <troop name="Noble cavalry" column="limited" type="HC" training="barbarian" grade="A" weapons="JLS" shield="yes" min="6" max="18"/>
  <troop name="Chariots" column="limited" type="LCh" training="barbarian" grade="B" weapons="JLS" min="2" max="6">
    <notes>Until 200 BC.</notes>
    <when><years to="-200"/></when>
  </troop>
  <troop name="Archers and slingers" column="limited" type="LI" training="irregular" weapons="B" min="8" max="16"/>
  <troop name="Gaesatae" column="special" type="LMI" training="barbarian" grade="A" weapons="JLS" shield="yes" min="18" max="30">
    <notes>From 235 to 200 BC.</notes>
    <when><years from="-235" to="-200"/></when>
  </troop>
  <troop name="Sworn retainers" column="special" type="HI" training="barbarian" grade="A" weapons="JLS" shield="yes" min="8" max="16"/>
  <limit id="mailed" measure="units" of="troop=cavalry; upgrade=mailed" name="mailed ordinary cavalry" bound="at-most" times="1/2">
    <compared measure="units" of="troop=cavalry" name="ordinary cavalry"/>
  </limit>
</list>
