<?xml version="1.0" encoding="UTF-8"?>
<list format="1" name="Seleucids" id="seleucids" from="-312" to="-63" region="Near East" home-terrain="arable" nation="greeks" men-per-figure="50" enemies="ptolemaic-egyptians classical-indians parthians republican-romans galatians" allies="galatians">
  <about>The largest Successor kingdom fielded everything: settler pikemen, armoured horse, Indian elephants, scythed chariots and levies from half of Asia. Written for Muster from general history.</about>
  <troop name="Settler phalanx" column="required" type="HI" weapons="P" shield="yes" min="32" max="48" />
  <troop name="Line cavalry" type="HC" weapons="L" min="6" max="18" />
  <troop name="Thureophoroi" type="LMI" weapons="LTS JLS" shield="yes" min="12" max="24">
    <notes>From 275 BC.</notes>
    <when>
      <years from="-275" />
    </when>
    <upgrade name="Thorakitai (LHI)" id="thorakitai" type="LHI">
      <when>
        <years from="-210" />
      </when>
    </upgrade>
  </troop>
  <troop name="Asian archers" type="LI" training="irregular" grade="D" weapons="B" min="8" max="16" />
  <troop name="Cataphracts" column="limited" type="SHC" grade="B" weapons="L" min="6" max="18">
    <notes>From 205 BC.</notes>
    <when>
      <years from="-205" />
    </when>
  </troop>
  <troop name="Elephants" column="limited" type="El" training="irregular" weapons="B JLS" min="1" max="3">
    <notes>Until 125 BC.</notes>
    <when>
      <years to="-125" />
    </when>
    <upgrade name="Armoured" armour="metal">
      <when>
        <years from="-200" />
      </when>
    </upgrade>
  </troop>
  <troop name="Galatians" column="limited" type="LMI" training="barbarian" grade="B" weapons="JLS" shield="yes" min="12" max="24">
    <notes>From 275 BC.</notes>
    <when>
      <years from="-275" />
    </when>
  </troop>
  <troop name="Horse archers" column="limited" type="LC" training="irregular" weapons="B" min="6" max="12" />
  <troop name="Silver Shields" column="special" type="HI" grade="A" weapons="P" shield="yes" min="24" max="32">
    <upgrade name="Armed as Romans" weapons="HTW">
      <when>
        <years from="-166" />
      </when>
    </upgrade>
  </troop>
  <troop name="Agema" column="special" type="HC" grade="A" weapons="L" min="6" max="18">
    <upgrade name="Cataphracts (SHC)" type="SHC">
      <when>
        <years from="-205" />
      </when>
    </upgrade>
  </troop>
  <troop name="Scythed chariots" column="special" type="SCh" training="irregular" min="2" max="4" />
  <limit id="thorakitai" measure="units" of="troop=thureophoroi; upgrade=thorakitai" name="thorakitai" bound="at-most" times="1/2">
    <compared measure="units" of="troop=thureophoroi" name="thureophoroi" />
  </limit>
</list>
