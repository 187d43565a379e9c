<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Zama" id="zama" year="-202" place="Numidia, North Africa" board="square:14x10" set-up="fixed" turn-limit="14" north="270" rules="ancient-battlefields" rules-copy="d1be8c10e6d17d42c62971f7f735761c">
  <background>
    <p>Scipio has carried the war to Africa, and Carthage has called Hannibal home from Italy. The two have met between their camps and failed to agree a peace. Masinissa has brought his Numidians over to Rome, so that for once Hannibal is the weaker in horse.</p>
    <p>He puts eighty elephants in front, then his mercenaries, then the levies of Carthage, and keeps his veterans well back. Scipio draws up the usual three lines, but sets the maniples one behind another, leaving lanes through the army.</p>
  </background>
  <caption>The ground and deployment are a reconstruction. The site is not known for certain; the sources speak of an open plain between two camps.</caption>
  <sources>Polybius, Histories, book 15; Livy, History of Rome, book 30; Appian, Punic Wars. The forces, ratings, turn limit and special rules are Muster's own.</sources>
  <victory>Rout the enemy general to win at once. Otherwise, at the end, score 1 for each enemy unit removed, not counting elephants, and 3 for a unit on the enemy's camp. The higher score wins.</victory>
  <special-rule name="Half-trained elephants" side="b" modifies="cohesion" amount="-1" units="1 2 3">When a unit of elephants panics, every unit next to it, friend or foe, loses cohesion.</special-rule>
  <special-rule name="Lanes" side="a">When elephants charge Roman infantry from the front, the Roman player may let them through to the first empty square straight behind. If there is none, they leave the field.</special-rule>
  <special-rule name="No trust between the lines" side="b">Hannibal's mercenaries, citizens and veterans may reinforce only units of their own line.</special-rule>
  <cells terrain="forest" at="A3" />
  <cells terrain="forest" at="A9" />
  <cells terrain="forest" at="A10 B10" />
  <cells terrain="hills" at="A1 B1 C1 D1 M1 N1" />
  <cells terrain="hills" at="A2 B2 N2" />
  <cells terrain="hills" at="M9 N9" />
  <cells terrain="hills" at="K10 L10 M10 N10" />
  <cells terrain="marsh" at="C10" />
  <label at="280,222">Plain of Zama</label>
  <label at="142,382">Spring</label>
  <mark kind="objective" side="a" points="46,30">Punic camp</mark>
  <mark kind="objective" side="b" points="500,372">Roman camp</mark>
  <mark kind="arrow" side="a" points="60,276 48,220 70,168" />
  <mark kind="arrow" side="a" points="500,276 514,220 490,168" />
  <mark kind="arrow" side="b" points="180,202 180,230 180,268" />
  <mark kind="arrow" side="b" points="380,202 380,230 380,268" />
  <side name="Romans">
    <briefing>Let the elephants through, and wear down the first two lines with your hastati. The real battle is with the veterans, so keep fresh troops for it. Laelius and Masinissa should win on the wings: get them back from the pursuit and into Hannibal's rear.</briefing>
    <army nation="romans" legendary="yes" benefits="command" list="republican-romans" list-copy="24f31d410d0016f047965b1cf4c34389">
      <unit id="1" name="Laelius" troop="heavy-cavalry">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="excellent" />
        </under>
      </unit>
      <unit id="2" name="Italian horse" troop="heavy-cavalry">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="3" name="Left hastati" troop="hastati">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="4" name="First hastati" troop="hastati">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="5" name="Second hastati" troop="hastati">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="6" name="Right hastati" troop="hastati">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="7" name="Left principes" troop="principes">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="8" name="Scipio" troop="principes" role="general">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="excellent" />
        </under>
      </unit>
      <unit id="9" name="Right principes" troop="principes">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="10" name="Triarii" troop="triarii">
        <under rules="ancient-battlefields">
          <stat id="quality" value="elite" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="11" name="Left velites" troop="leves">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="12" name="Right velites" troop="leves">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="13" name="Masinissa" troop="light-cavalry" nation="horse-peoples">
        <under rules="ancient-battlefields">
          <stat id="quality" value="elite" />
          <stat id="commander" value="excellent" />
        </under>
      </unit>
      <unit id="14" name="Massylians" troop="light-cavalry" nation="horse-peoples">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
    </army>
    <place unit="1" cell="B8" />
    <place unit="2" cell="C8" />
    <place unit="3" cell="E8" />
    <place unit="4" cell="G8" />
    <place unit="5" cell="H8" />
    <place unit="6" cell="J8" />
    <place unit="7" cell="E9" />
    <place unit="8" cell="G9" />
    <place unit="9" cell="J9" />
    <place unit="10" cell="G10" />
    <place unit="11" cell="F7" />
    <place unit="12" cell="I7" />
    <place unit="13" cell="M8" />
    <place unit="14" cell="L8" />
  </side>
  <side name="Carthaginians">
    <briefing>Your horse cannot win, but it may lead theirs far from the field. Spend the elephants and the first two lines to tire and disorder the legions. Then bring up the veterans and strike at Scipio before his cavalry returns.</briefing>
    <army nation="carthaginians" choices="africa" legendary="yes" benefits="master-tactician" list="later-carthaginians" list-copy="26f9c9a2abdb655969be9fd5d9e05ddc">
      <unit id="1" name="Right elephants" troop="elephants">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="2" name="Centre elephants" troop="elephants">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="poor" />
        </under>
      </unit>
      <unit id="3" name="Left elephants" troop="elephants">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="4" name="Ligurians" troop="gallic-warriors">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="5" name="Gauls" troop="gallic-warriors" nation="barbarians">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="6" name="Moors and Balearics" troop="javelinmen">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="7" name="Citizens" troop="citizen-levy">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="poor" />
        </under>
      </unit>
      <unit id="8" name="Libyans" troop="african-spearmen">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="9" name="African levy" troop="citizen-levy">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="10" name="Bruttians" troop="bruttians-and-lucanians">
        <under rules="ancient-battlefields">
          <stat id="quality" value="veteran" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="11" name="Hannibal" troop="veterans-of-italy" role="general">
        <under rules="ancient-battlefields">
          <stat id="quality" value="elite" />
          <stat id="commander" value="excellent" />
        </under>
      </unit>
      <unit id="12" name="Old guard" troop="veterans-of-italy">
        <under rules="ancient-battlefields">
          <stat id="quality" value="elite" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="13" name="Punic horse" troop="punic-cavalry" nation="horse-peoples">
        <under rules="ancient-battlefields">
          <stat id="quality" value="green" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <unit id="14" name="Tychaeus" troop="numidian-horse" nation="horse-peoples">
        <under rules="ancient-battlefields">
          <stat id="quality" value="regular" />
          <stat id="commander" value="good" />
        </under>
      </unit>
      <waiver finding="limited-units/elephants" up-to="3">Hannibal never had more elephants than at Zama.</waiver>
      <waiver finding="special-units/veterans-of-italy" up-to="2">The army of Italy made up the whole third line.</waiver>
    </army>
    <place unit="1" cell="E5" facing="180" />
    <place unit="2" cell="H5" facing="180" />
    <place unit="3" cell="J5" facing="180" />
    <place unit="4" cell="F4" facing="180" />
    <place unit="5" cell="G4" facing="180" />
    <place unit="6" cell="I4" facing="180" />
    <place unit="7" cell="F3" facing="180" />
    <place unit="8" cell="H3" facing="180" />
    <place unit="9" cell="I3" facing="180" />
    <place unit="10" cell="F1" facing="180" />
    <place unit="11" cell="G1" facing="180" />
    <place unit="12" cell="H1" facing="180" />
    <place unit="13" cell="C4" facing="180" />
    <place unit="14" cell="L4" facing="180" />
  </side>
  <copies>
    <ruleset format="1" name="Ancient Battlefields" id="ancient-battlefields" sized="no" copy="d1be8c10e6d17d42c62971f7f735761c">
      <about>A game of command and control on squares or hexes. Rout the enemy general to win.</about>
      <stat id="quality" name="Quality" closed="yes">
        <value id="green" name="Green" />
        <value id="regular" name="Regular" />
        <value id="veteran" name="Veteran" />
        <value id="elite" name="Elite" />
        <case when="grade=A" value="elite" house="yes" />
        <case when="grade=B" value="veteran" house="yes" />
        <case when="grade=D,E" value="green" house="yes" />
        <case value="regular" />
      </stat>
      <stat id="type" name="Type" closed="yes">
        <value id="infantry" name="Infantry" />
        <value id="cavalry" name="Cavalry" />
        <case when="arm=cavalry,chariots,elephants" value="cavalry" />
        <case value="infantry" />
      </stat>
      <stat id="commander" name="Commander" closed="yes">
        <value id="poor" name="Poor" />
        <value id="good" name="Good" />
        <value id="excellent" name="Excellent" />
        <case value="good" />
      </stat>
      <stat id="arms" name="Weapons and armour" heading="Arms" closed="yes">
        <value id="superior" name="Superior" />
      </stat>
      <role id="general" name="General" general="yes" />
      <limit id="general/at-least" rule="general" measure="generals" bound="at-least" amount="1" message="no unit holds the general. Give him to one." />
      <limit id="general/at-most" rule="general" measure="generals" bound="at-most" amount="1" because="the rules allow" />
      <troop name="Infantry" type="MI" weapons="JLS" shield="yes">
        <under rules="ancient-battlefields">
          <stat id="type" value="infantry" />
        </under>
      </troop>
      <troop name="Cavalry" type="MC" weapons="JLS">
        <under rules="ancient-battlefields">
          <stat id="type" value="cavalry" />
        </under>
      </troop>
      <table id="quality" name="Quality" dice="1D6">
        <row from="1" to="2" value="green" name="Green" />
        <row from="3" to="4" value="regular" name="Regular" />
        <row from="5" value="veteran" name="Veteran" />
        <row from="6" value="elite" name="Elite" />
      </table>
      <table id="type" name="Composition" dice="1D6">
        <row from="1" to="4" value="infantry" name="Infantry" />
        <row from="5" to="6" value="cavalry" name="Cavalry" />
      </table>
      <table id="commander" name="Commander" dice="1D6">
        <row from="1" to="2" value="poor" name="Poor" />
        <row from="3" to="4" value="good" name="Good" />
        <row from="5" to="6" value="excellent" name="Excellent" />
      </table>
      <table id="benefit" name="Legendary benefit" dice="1D10">
        <row from="1" value="command" name="Command" />
        <row from="2" value="charisma" name="Charisma" />
        <row from="3" value="leadership" name="Leadership" />
        <row from="4" value="control" name="Control" />
        <row from="5" value="support" name="Support" />
        <row from="6" value="logistics" name="Logistics" />
        <row from="7" value="well-trained-troops" name="Well Trained Troops" />
        <row from="8" value="masterful-deployment" name="Masterful Deployment" />
        <row from="9" value="master-tactician" name="Master Tactician" />
        <row from="10" value="insight" name="Insight" />
      </table>
      <table id="deploy" name="Deploy Forces Segment" dice="1D6">
        <row from="1" to="2" value="a" name="Side A sets up first" />
        <row from="3" to="4" value="both" name="Both at once, behind screens" />
        <row from="5" to="6" value="b" name="Side B sets up first" />
      </table>
      <table id="morale" name="Morale" heading="Mor" dice="1D10">
        <row from="1" to="3" value="panic" name="Panic">routs this turn</row>
        <row from="4" to="5" value="shaken" name="Shaken">must try to disengage</row>
        <row from="6" to="8" value="good" name="Good" />
        <row from="9" to="10" value="excellent" name="Excellent" />
      </table>
      <table id="rally" name="Rally" heading="Ral" dice="1D10">
        <row from="1" to="7" value="lost" name="Lost">remove the unit</row>
        <row from="8" to="10" value="rallies" name="Rallies" />
      </table>
      <table id="momentum" name="Momentum" heading="Mom" dice="1D10">
        <row from="1" to="2" value="fail" name="Carries on">repeats what it did last turn</row>
        <row from="3" to="10" value="pass" name="Free for new orders" />
      </table>
      <table id="skirmish" name="Skirmish" heading="Ski" dice="1D10">
        <row from="1" to="6" value="none" name="No effect" />
        <row from="7" to="10" value="harass" name="Harasses">one enemy within 2 spaces that is not in combat</row>
      </table>
      <table id="cohesion" name="Cohesion" heading="Coh" dice="1D10">
        <row from="1" to="2" value="lost" name="Loses cohesion" />
        <row from="3" to="10" value="kept" name="Keeps its ranks" />
      </table>
      <table id="aggression" name="Aggression" heading="Agg" dice="1D10">
        <row from="1" to="2" value="fail" name="Attacks">goes for the nearest enemy, unless panicked</row>
        <row from="3" to="10" value="pass" name="Free for new orders" />
      </table>
      <table id="communications" name="Communications" heading="Com" dice="1D10">
        <row from="1" to="3" value="fail" name="No orders arrive" />
        <row from="4" to="10" value="pass" name="Orders arrive" />
      </table>
      <table id="initiative" name="Initiative" heading="Ini" dice="1D10">
        <row from="1" to="5" value="none" name="Does nothing new">waits, or fights on</row>
        <row from="6" to="7" value="attack" name="Attacks">goes for the nearest enemy, unless panicked</row>
        <row from="8" to="10" value="pass" name="Decides well">may take orders</row>
      </table>
      <table id="disengage" name="Disengage" heading="Dis" dice="1D10">
        <row from="1" to="3" value="fail" name="Stuck">stays and fights</row>
        <row from="4" to="6" value="withdraw" name="Fighting withdrawal">backs away from all enemies, keeping its facing</row>
        <row from="7" to="10" value="pass" name="Breaks off">may follow new orders</row>
      </table>
      <table id="battle" name="Battle" heading="Bat" dice="1D10">
        <row from="1" to="5" value="losing" name="Losing" />
        <row from="6" to="10" value="winning" name="Winning" />
      </table>
      <table id="survival" name="Survival" dice="1D6">
        <row from="1" to="5" value="lives" name="Commander lives" />
        <row from="6" value="killed" name="Commander is killed" />
      </table>
      <modifier amount="-1" to="morale rally momentum skirmish cohesion aggression communications initiative disengage battle" when="stat.commander=poor">Poor commander</modifier>
      <modifier amount="1" to="morale rally momentum skirmish cohesion aggression communications initiative disengage battle" when="stat.commander=excellent">Excellent commander</modifier>
      <modifier amount="2" to="morale rally momentum skirmish cohesion aggression communications initiative disengage battle" when="role=general">The general's unit</modifier>
      <modifier amount="-1" to="morale rally battle cohesion disengage" when="stat.quality=green">Green</modifier>
      <modifier amount="1" to="morale rally battle cohesion disengage" when="stat.quality=veteran">Veteran</modifier>
      <modifier amount="2" to="morale rally battle cohesion disengage" when="stat.quality=elite">Elite</modifier>
      <modifier amount="1" to="battle" when="stat.arms=superior">Superior weapons and armour</modifier>
      <modifier amount="2" to="morale rally battle" situation="attacking-rear">Attacking an enemy's rear</modifier>
      <modifier amount="1" to="morale rally battle" situation="flanking">On an enemy's flank</modifier>
      <modifier amount="1" to="morale rally battle" situation="winning">Winning its combat</modifier>
      <modifier amount="1" to="morale rally battle cohesion" situation="reinforced">Reinforced</modifier>
      <modifier amount="1" to="morale rally battle" situation="rallied">Rallied last turn</modifier>
      <modifier amount="1" to="morale rally battle" situation="excellent-morale">Excellent morale last turn</modifier>
      <modifier amount="1" to="morale rally battle" situation="enemy-broke">Nearest enemy broke this turn or last</modifier>
      <modifier amount="-1" to="morale rally battle" situation="friend-broke">Nearest friend broke this turn or last</modifier>
      <modifier amount="-1" to="morale rally battle" situation="shaken">Shaken last turn</modifier>
      <modifier amount="-1" to="morale rally battle" situation="flanked">Enemy on its flank</modifier>
      <modifier amount="-1" to="morale rally battle momentum cohesion aggression communications disengage" situation="disordered">Has lost cohesion</modifier>
      <modifier amount="-1" to="morale rally battle communications" situation="far-from-general">Over 4 spaces from the general</modifier>
      <modifier amount="-2" to="momentum" situation="far-from-general">Over 4 spaces from the general</modifier>
      <modifier amount="-2" to="morale rally battle communications" situation="isolated">Over 2 spaces from any friend</modifier>
      <modifier amount="-2" to="morale rally battle" situation="attacked-in-rear">Enemy at its rear</modifier>
      <modifier amount="-2" to="morale rally battle" situation="losing">Losing its combat</modifier>
      <modifier amount="-2" to="morale rally battle cohesion disengage" situation="commander-lost">Commander lost</modifier>
      <modifier amount="-1" to="communications" situation="commander-lost">Commander lost</modifier>
      <modifier amount="1" to="momentum cohesion" situation="waiting">Waiting</modifier>
      <modifier amount="-2" to="momentum cohesion" situation="moving">Moving</modifier>
      <modifier amount="-4" to="momentum cohesion" situation="in-combat">In combat</modifier>
      <modifier amount="-2" to="cohesion aggression" situation="harassed">Harassed</modifier>
      <modifier amount="2" to="aggression" situation="no-enemy-near">No enemy within 2 spaces</modifier>
      <modifier amount="-4" to="aggression" situation="enemy-disengaged">An enemy has just broken off from it</modifier>
      <modifier amount="1" to="communications" situation="opening-turns">First 2 turns</modifier>
      <modifier amount="1" to="communications" situation="fresh">Has not fought yet</modifier>
      <modifier amount="-1" to="communications" situation="busy">In combat, or going flat out</modifier>
      <modifier amount="2" to="battle" situation="charged">Charged this turn</modifier>
      <modifier amount="-1" to="battle" situation="outnumbered">Next to more than one enemy</modifier>
      <modifier amount="-1" to="battle" situation="enemy-superior">Enemy has superior weapons and armour</modifier>
      <nation id="egyptians" name="Egyptians">
        <modifier amount="2" to="battle" when="stat.type=cavalry">Cavalry (chariots)</modifier>
        <modifier amount="-1" to="momentum" when="stat.type=cavalry">Cavalry (chariots)</modifier>
        <troop name="Chariots" type="LCh" weapons="B">
          <under rules="ancient-battlefields">
            <stat id="type" value="cavalry" />
          </under>
        </troop>
      </nation>
      <nation id="horse-peoples" name="Horse peoples">
        <modifier amount="2" to="type" />
        <modifier amount="1" to="skirmish disengage" />
        <troop name="Horse archers" type="LC" training="irregular" weapons="B">
          <under rules="ancient-battlefields">
            <stat id="type" value="cavalry" />
          </under>
        </troop>
      </nation>
      <nation id="greeks" name="Greeks">
        <modifier amount="-1" to="type" />
        <modifier amount="2" to="battle" when="stat.type=infantry">Infantry (phalanx)</modifier>
        <modifier amount="-1" to="communications" when="stat.type=infantry">Infantry (phalanx)</modifier>
        <troop name="Hoplites" type="HI" weapons="LTS" shield="yes">
          <under rules="ancient-battlefields">
            <stat id="type" value="infantry" />
          </under>
        </troop>
      </nation>
      <nation id="athenians" name="Athenians" includes="greeks">
        <modifier amount="1" to="initiative" />
      </nation>
      <nation id="spartans" name="Spartans" includes="greeks">
        <modifier amount="1" to="quality" />
      </nation>
      <nation id="persians" name="Persians" extra-units="1D6">
        <modifier amount="-1" to="morale initiative" />
      </nation>
      <nation id="romans" name="Romans">
        <modifier amount="1" to="communications" />
        <modifier amount="1" to="battle morale" when="stat.type=infantry">Infantry</modifier>
        <troop name="Legion" type="HI" weapons="HTW" shield="yes">
          <under rules="ancient-battlefields">
            <stat id="type" value="infantry" />
          </under>
        </troop>
      </nation>
      <nation id="carthaginians" name="Carthaginians">
        <modifier amount="2" to="battle" when="stat.type=cavalry">Cavalry (elephants)</modifier>
        <modifier amount="-2" to="rally" when="stat.type=cavalry">Cavalry (elephants)</modifier>
        <troop name="Elephants" type="El" training="irregular" weapons="JLS">
          <under rules="ancient-battlefields">
            <stat id="type" value="cavalry" />
          </under>
        </troop>
      </nation>
      <nation id="barbarians" name="Barbarians">
        <modifier amount="2" to="battle" when="stat.type=infantry">Infantry (warbands)</modifier>
        <modifier amount="-1" to="cohesion" when="stat.type=infantry">Infantry (warbands)</modifier>
        <troop name="Warband" type="LMI" training="barbarian" weapons="JLS" shield="yes">
          <under rules="ancient-battlefields">
            <stat id="type" value="infantry" />
          </under>
        </troop>
      </nation>
      <benefit id="command" name="Command">
        <modifier amount="1" to="communications" />
      </benefit>
      <benefit id="charisma" name="Charisma">
        <modifier amount="1" to="morale" />
      </benefit>
      <benefit id="leadership" name="Leadership">
        <modifier amount="1" to="rally" />
      </benefit>
      <benefit id="control" name="Control">
        <modifier amount="1" to="cohesion" />
      </benefit>
      <benefit id="support" name="Support">
        <modifier amount="1" to="initiative" />
      </benefit>
      <benefit id="logistics" name="Logistics" extra-units="2" />
      <benefit id="well-trained-troops" name="Well Trained Troops">
        <modifier amount="1" to="quality" />
      </benefit>
      <benefit id="masterful-deployment" name="Masterful Deployment" deploys-last="yes" />
      <benefit id="master-tactician" name="Master Tactician">
        <text>One unit moves an extra space each turn.</text>
      </benefit>
      <benefit id="insight" name="Insight">
        <text>Shifts a second check by 2 each turn.</text>
      </benefit>
      <random-army units="1D6+4" tables="quality type commander" benefits="benefit" />
      <board name="Suggested" size="hex:13x9" />
      <board name="Suggested" size="square:12x8" />
      <terrain id="open" name="Open" look="open" />
      <terrain id="forest" name="Forest" look="trees">
        <modifier amount="1" to="skirmish" />
      </terrain>
      <terrain id="marsh" name="Marsh" look="marsh">
        <modifier amount="-2" to="battle" />
      </terrain>
      <terrain id="river" name="River" look="river">
        <modifier amount="-4" to="battle" />
      </terrain>
      <terrain id="hills" name="Hills" look="hills">
        <modifier amount="1" to="battle" />
      </terrain>
      <terrain id="mountains" name="Mountains" look="mountains">
        <modifier amount="2" to="battle" />
      </terrain>
      <terrain id="pass" name="Mountain pass" look="pass">
        <modifier amount="4" to="battle" />
      </terrain>
      <terrain id="peaks" name="Mountain peaks" look="peaks" impassable="yes" />
      <terrain id="lake" name="Lake or sea" look="water" impassable="yes" />
      <deployment zone="side of the map" />
      <set-up id="segment" name="Deploy Forces Segment" table="deploy">
        <step kind="armies">Choose Army Segment: take the scenario's armies, or roll them.</step>
        <step kind="battlefield">Battlefield Segment: lay out the map.</step>
        <step kind="first">Deploy Forces Segment: find who sets up first.</step>
        <step>Each side places its units as it likes on its own side of the map.</step>
      </set-up>
      <phase name="Morale" tables="morale">Each of your units that is next to an enemy.</phase>
      <phase name="Rally" tables="rally">Each routing unit.</phase>
      <phase name="Momentum" tables="momentum">Every unit.</phase>
      <phase name="Skirmish" tables="skirmish">Optional, for a unit out of combat with an enemy within 2 spaces.</phase>
      <phase name="Cohesion" tables="cohesion">Every unit.</phase>
      <phase name="Aggression" tables="aggression">Every unit.</phase>
      <phase name="Communications" tables="communications">Every unit.</phase>
      <phase name="Initiative" tables="initiative">Each unit that got no orders, if its commander is alive.</phase>
      <phase name="Orders">Give an order to each unit that passed Momentum, Aggression, and either Communications or Initiative.</phase>
      <phase name="Disengage" tables="disengage">Each unit that is trying to break off.</phase>
      <phase name="Movement">Infantry move 1 space. Cavalry move 2 in the open, otherwise 1. No stacking, no passing through a unit, and no diagonal step between two units. Set each unit's facing afterwards.</phase>
      <phase name="Battle" tables="battle survival">Every unit of both sides that is next to an enemy is in combat, and takes both checks.</phase>
      <order id="wait" name="Wait">Stay put; no charging or reinforcing.</order>
      <order id="move" name="Move">Step to a neighbouring space.</order>
      <order id="charge" name="Charge">Close with an enemy unit.</order>
      <order id="reinforce" name="Reinforce">Back up one neighbouring friend in combat. Not while in combat itself.</order>
      <order id="disengage" name="Disengage">Break off from a neighbouring enemy.</order>
      <section title="The turn">
        <text>Players take turns, each running all twelve phases. Routing the enemy general wins. A roll past either end of a table takes the end row. Add the unit's standing modifier, which is on its roster, and those listed.</text>
        <sequence />
      </section>
      <section title="Orders">
        <orders />
      </section>
      <section title="Standing modifiers">
        <text>Rosters add these up for each unit, with its nation's and its general's.</text>
        <standing />
      </section>
      <section title="Terrain">
        <terrain />
      </section>
      <section title="Raising an army" for-building="yes">
        <text>Use the scenario's army, or take 1D6+4 units and roll three times for each. One unit holds the general.</text>
        <dice table="quality" />
        <dice table="type" />
        <dice table="commander" />
      </section>
      <section title="Nations">
        <nations />
      </section>
      <section title="Legendary generals">
        <text>Once a turn he moves any one check up or down by 2. He may also have benefits, rolled on 1D10 without repeats.</text>
        <benefits />
      </section>
      <section title="Deployment">
        <text>Lay out the terrain, then roll, unless the scenario fixes the deployment. If both generals have Masterful Deployment, roll as usual.</text>
        <dice table="deploy" />
      </section>
    </ruleset>
    <list format="1" name="Republican Romans" id="republican-romans" from="-340" to="-105" region="Italy" home-terrain="arable" nation="romans" men-per-figure="50" enemies="epirots samnites gauls syracusans later-carthaginians spanish antigonid-macedonians seleucids" copy="24f31d410d0016f047965b1cf4c34389">
      <about>The citizen legions in three lines, from the Latin War to the eve of Marius, with their Italian allies. Written for Muster from general history. The troops that fought at Heraclea carry their published Milgamex values.</about>
      <troop name="Hastati" column="required" type="HI" grade="B" weapons="HTW" shield="yes" min="12" max="24" usual="16">
        <notes>The young men of the first line.</notes>
        <under rules="milgamex" points="2">
          <stat id="ucv" value="21" />
        </under>
      </troop>
      <troop name="Principes" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="12" max="24" usual="16">
        <notes>The second line, with the spear that they carried against Pyrrhus.</notes>
        <under rules="milgamex" points="2">
          <stat id="ucv" value="21" />
        </under>
      </troop>
      <troop name="Triarii" column="required" type="HI" grade="A" weapons="LTS" shield="yes" min="8" max="16" usual="16">
        <notes>The veteran reserve.</notes>
        <under rules="milgamex" points="2">
          <stat id="leadership" value="B" />
          <stat id="ucv" value="25" />
        </under>
      </troop>
      <troop name="Leves" type="LI" weapons="JLS" min="8" max="24" usual="8">
        <notes>Skirmishers; later called velites.</notes>
        <under rules="milgamex" points="1">
          <stat id="ucv" value="12" />
        </under>
      </troop>
      <troop name="Light infantry" type="LMI" grade="B" weapons="JLS" shield="yes" min="9" max="24" usual="12">
        <notes>Italian allies in loose order.</notes>
        <under rules="milgamex" points="1">
          <stat id="move" value="3d" />
          <stat id="ucv" value="16" />
        </under>
      </troop>
      <troop name="Allied foot" type="HI" weapons="HTW" shield="yes" min="12" max="24" usual="16">
        <notes>Latin cohorts, armed like the legions.</notes>
        <upgrade name="Veterans" grade="B" />
      </troop>
      <troop name="Heavy cavalry" column="limited" type="HC" grade="B" weapons="JLS" shield="yes" min="6" max="18" usual="12">
        <notes>Roman and allied equites.</notes>
        <under rules="milgamex" points="3.5">
          <stat id="ucv" value="21" />
        </under>
      </troop>
      <troop name="Light cavalry" column="limited" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12" usual="8">
        <under rules="milgamex" points="2">
          <stat id="ucv" value="11" />
        </under>
      </troop>
      <troop name="Extraordinarii" column="special" type="LHI" grade="A" weapons="HTW" shield="yes" min="8" max="16" usual="12">
        <notes>Picked allies who guard the consul.</notes>
      </troop>
      <troop name="Cretan archers" column="special" type="LI" grade="B" weapons="B" min="6" max="12" usual="8">
        <notes>From 217 BC.</notes>
        <when>
          <years from="-217" />
        </when>
        <upgrade name="Shields" shield="yes" />
      </troop>
      <troop name="African elephants" column="special" type="El" training="irregular" weapons="JLS" min="1" max="2" usual="1">
        <notes>From 200 BC.</notes>
        <when>
          <years from="-200" />
        </when>
      </troop>
      <limit id="triarii" measure="units" of="troop=triarii" name="Triarii" bound="at-most">
        <compared measure="units" of="troop=principes" name="Principes" />
      </limit>
      <limit id="cavalry" measure="figures" of="arm=cavalry" bound="at-most" times="1/2">
        <compared measure="figures" of="arm=infantry" />
      </limit>
    </list>
    <list format="1" name="Later Carthaginians" id="later-carthaginians" from="-274" to="-146" region="Africa" home-terrain="littoral" nation="carthaginians" men-per-figure="50" enemies="republican-romans spanish numidians mercenaries" allies="gauls numidians spanish" copy="26f9c9a2abdb655969be9fd5d9e05ddc">
      <about>Hannibal's army spoke a dozen languages, and won because each nation was used for what it did best. Written for Muster from general history.</about>
      <choice name="Theatre" max="1">
        <choice name="Africa and Sicily" id="africa" />
        <choice name="Spain" />
        <choice name="Hannibal in Italy" id="italy" />
      </choice>
      <troop name="African spearmen" column="required" type="HI" grade="B" weapons="LTS" shield="yes" min="16" max="32">
        <upgrade name="Captured Roman arms" weapons="HTW">
          <when>
            <years from="-217" to="-202" />
            <chosen choice="italy" />
          </when>
        </upgrade>
      </troop>
      <troop name="Numidian horse" column="required" type="LC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="12" />
      <troop name="Spanish scutarii" type="LMI" training="irregular" grade="B" weapons="HTW" shield="yes" min="12" max="24">
        <upgrade name="Captured mail (LHI)" id="captured-mail" type="LHI">
          <when>
            <years from="-217" to="-202" />
            <chosen choice="italy" />
          </when>
        </upgrade>
      </troop>
      <troop name="Gallic warriors" type="LMI" training="barbarian" weapons="JLS" shield="yes" min="18" max="36">
        <upgrade name="Seasoned" training="irregular" grade="B">
          <when>
            <years from="-216" to="-202" />
          </when>
        </upgrade>
      </troop>
      <troop name="Javelinmen" type="LI" training="irregular" weapons="JLS" shield="yes" min="8" max="16" />
      <troop name="Citizen levy" type="HI" grade="D" weapons="LTS" shield="yes" min="16" max="32">
        <notes>Not in Spain or Italy.</notes>
        <when>
          <not>
            <chosen choice="spain" />
            <chosen choice="italy" />
          </not>
        </when>
      </troop>
      <troop name="Spanish and Gallic horse" column="limited" type="HC" training="irregular" grade="B" weapons="JLS" shield="yes" min="6" max="18" />
      <troop name="Balearic slingers" column="limited" type="LI" training="irregular" grade="B" weapons="S" min="8" max="16" />
      <troop name="Bruttians and Lucanians" column="limited" type="LMI" training="irregular" weapons="JLS" shield="yes" min="12" max="24">
        <notes>From 216 to 202 BC. Not in Spain.</notes>
        <when>
          <years from="-216" to="-202" />
          <not>
            <chosen choice="spain" />
          </not>
        </when>
      </troop>
      <troop name="Elephants" column="limited" type="El" training="irregular" weapons="JLS" min="1" max="3" />
      <troop name="Veterans of Italy" column="special" type="HI" grade="A" weapons="HTW" shield="yes" min="16" max="24">
        <notes>From 216 to 202 BC. Not in Spain.</notes>
        <when>
          <years from="-216" to="-202" />
          <not>
            <chosen choice="spain" />
          </not>
        </when>
      </troop>
      <troop name="Punic cavalry" column="special" type="HC" weapons="JLS" shield="yes" min="6" max="18">
        <notes>Not in Italy.</notes>
        <when>
          <not>
            <chosen choice="italy" />
          </not>
        </when>
      </troop>
    </list>
  </copies>
</scenario>
