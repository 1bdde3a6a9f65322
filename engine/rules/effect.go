package rules

// Effect is what an order does once the general rules have let it through.
type Effect string

// The effects. X is the player aimed at, and Y one who is only named.
const (
	// Checks.
	EffectTrack    Effect = "track"    // tells whom X visits
	EffectForecast Effect = "forecast" // tells which of the named X visits
	EffectTotal    Effect = "total"    // tells X's vote total
	EffectRole     Effect = "role"     // tells X's apparent role
	EffectStatus   Effect = "status"   // tells X's apparent status
	EffectProbe    Effect = "probe"    // tells whether X's dealt status is one of those named
	EffectGuess    Effect = "guess"    // tells whether X has the ability named
	EffectSense    Effect = "sense"    // tells whether X appears to be in Of
	EffectReport   Effect = "report"   // tells a team's size and deeds

	// The vote.
	EffectSteal   Effect = "steal"   // moves X's ballot's weight to the user's
	EffectSway    Effect = "sway"    // sends X's ballot to Y
	EffectBoost   Effect = "boost"   // adds Amount to X's ballot
	EffectConceal Effect = "conceal" // keeps the ballots out of the post
	EffectFlip    Effect = "flip"    // turns negative a ballot of at most Amount against one in Of
	EffectStuff   Effect = "stuff"   // adds an unsigned ballot of Amount against X
	EffectScale   Effect = "scale"   // doubles or halves the ballots against X
	EffectArrest  Effect = "arrest"  // makes X the suspect if he has touched one in Of

	// Helping and hindering.
	EffectCover     Effect = "cover"     // outsiders' abilities fail on a team mate
	EffectShield    Effect = "shield"    // the orders in Against do nothing to X
	EffectBlock     Effect = "block"     // blocks X
	EffectDelay     Effect = "delay"     // moves X's abilities to StageDelayed
	EffectExtend    Effect = "extend"    // repeats X's lasting abilities next turn
	EffectJam       Effect = "jam"       // X cannot use the items in Against, unless warded
	EffectZero      Effect = "zero"      // zeroes X if he ordered an aimed ability
	EffectGuard     Effect = "guard"     // gives X, or the user, Defence for the turn
	EffectWard      Effect = "ward"      // the threats named do nothing to X
	EffectIntervene Effect = "intervene" // gives a role's holders Defence, and passes the vote down
	EffectDeflect   Effect = "deflect"   // aims clan kills at Y instead of X
	EffectAttack    Effect = "attack"    // attacks X with Source

	// Roles and appearances.
	EffectSwap     Effect = "swap"     // exchanges two apparent roles
	EffectForge    Effect = "forge"    // sets X's apparent status
	EffectPassport Effect = "passport" // sets the user's apparent role, and later status
	EffectRecruit  Effect = "recruit"  // X becomes Role, if he is in Of or Of is empty
	EffectElect    Effect = "elect"    // X goes from From to Role, and its holders the other way
	EffectLearn    Effect = "learn"    // the user learns one of those named, keeping Amount
	EffectBorrow   Effect = "borrow"   // announces X, and uses another role's ability on him

	// Puppets.
	EffectControl Effect = "control" // X becomes a puppet, and goes mad Amount turns later
	EffectFree    Effect = "free"    // frees the user, and shields him from Against
	EffectSteer   Effect = "steer"   // aims a puppet's abilities at Y
	EffectDictate Effect = "dictate" // sends a puppet's ballot to Y
	EffectUnleash Effect = "unleash" // names whom a mad puppet attacks

	// Messages.
	EffectTip    Effect = "tip"    // passes a clue about Y to the holders of Role
	EffectLetter Effect = "letter" // gives X a text
	EffectManual Effect = "manual" // asks the GM what happens

	// The board.
	EffectBuy      Effect = "buy"
	EffectGive     Effect = "give"
	EffectSurface  Effect = "surface"
	EffectTrap     Effect = "trap"
	EffectSabotage Effect = "sabotage"

	// EffectCompose is no effect of its own: the order does only its Actions.
	EffectCompose Effect = "compose"
)

// EffectSpec says what a row must supply for an effect.
type EffectSpec struct {
	Effect Effect
	// Shapes lists the kinds of values that it can take. Empty means any.
	Shapes [][]ValueKind
	// Needs and May name its required and optional Params, as the file spells them.
	Needs, May []string
	// Check effects tell their user when they are stopped or fail.
	Check bool
	// Kind, if set, is the only kind of order that can have it.
	Kind OrderKind
}

type (
	shapes = [][]ValueKind
	names  = []string
)

var effectSpecs = []EffectSpec{
	{Effect: EffectTrack, Shapes: shapes{{ValueAim}}, Check: true},
	{Effect: EffectForecast, Shapes: shapes{{ValueAim, ValuePlayer, ValuePlayer, ValuePlayer}}, Check: true},
	{Effect: EffectTotal, Shapes: shapes{{ValueAim}}, Check: true},
	{Effect: EffectRole, Shapes: shapes{{ValueAim}}, Check: true},
	{Effect: EffectStatus, Shapes: shapes{{ValueAim}}, Check: true},
	{Effect: EffectProbe, Shapes: shapes{{ValueAim, ValueStatus, ValueStatus}, {ValueAim, ValueStatus}}, Check: true},
	{Effect: EffectGuess, Shapes: shapes{{ValueAim, ValueAbility}}, Check: true},
	{Effect: EffectSense, Shapes: shapes{{ValueAim}}, Needs: names{"of"}, Check: true},
	{Effect: EffectReport, Shapes: shapes{{ValueTeam}}, Check: true},
	{Effect: EffectSteal, Shapes: shapes{{ValueAim}}},
	{Effect: EffectSway, Shapes: shapes{{ValueAim, ValuePlayer}}},
	{Effect: EffectBoost, Shapes: shapes{{ValueAim}}, Needs: names{"amount"}},
	{Effect: EffectConceal, Shapes: shapes{{}}},
	{Effect: EffectFlip, Shapes: shapes{{ValueAim}}, Needs: names{"amount", "of"}},
	{Effect: EffectStuff, Shapes: shapes{{ValueAim}}, Needs: names{"amount"}},
	{Effect: EffectScale, Shapes: shapes{{ValueAim, ValueChoice}}},
	{Effect: EffectArrest, Shapes: shapes{{ValueAim}}, May: names{"of"}},
	{Effect: EffectCover, Shapes: shapes{{ValueAim}}},
	{Effect: EffectShield, Shapes: shapes{{ValueAim}, {}}, Needs: names{"against"}},
	{Effect: EffectBlock, Shapes: shapes{{ValueAim}}},
	{Effect: EffectDelay, Shapes: shapes{{ValueAim}}},
	{Effect: EffectExtend, Shapes: shapes{{ValueAim}}},
	{Effect: EffectJam, Shapes: shapes{{ValueAim}}, Needs: names{"against"}},
	{Effect: EffectZero, Shapes: shapes{{ValueAim}}},
	{Effect: EffectGuard, Shapes: shapes{{ValueAim}, {}}, Needs: names{"defence"}},
	{Effect: EffectWard, Shapes: shapes{{ValueAim, ValueThreat, ValueThreat}, {ValueAim, ValueThreat}}},
	{Effect: EffectIntervene, Shapes: shapes{{ValueRole}}, Needs: names{"defence"}},
	{Effect: EffectDeflect, Shapes: shapes{{ValueAim, ValuePlayer}}},
	{
		Effect: EffectAttack, Shapes: shapes{{ValueAim}}, Needs: names{"source"},
		May: names{"dies", "killPoints", "missPoints", "weightOnKill"},
	},
	{Effect: EffectSwap, Shapes: shapes{{ValueAim, ValueAim}}},
	{Effect: EffectForge, Shapes: shapes{{ValueAim, ValueStatus}}},
	{Effect: EffectPassport, Shapes: shapes{{ValueRole}}},
	{Effect: EffectRecruit, Shapes: shapes{{ValueAim}}, Needs: names{"role"}, May: names{"of", "chat"}},
	{Effect: EffectElect, Shapes: shapes{{ValueAim}}, Needs: names{"role", "from"}},
	{
		Effect: EffectLearn, Shapes: shapes{{ValueAbility, ValueAbility, ValueAbility}, {ValueAbility}},
		Needs: names{"amount"}, May: names{"of"},
	},
	{Effect: EffectBorrow, Shapes: shapes{{ValueAim, ValueBorrowed}}},
	{Effect: EffectControl, Shapes: shapes{{ValueAim}}, May: names{"amount", "source", "dies"}},
	{Effect: EffectFree, Shapes: shapes{{}, {ValueAim}}, May: names{"against"}},
	{Effect: EffectSteer, Shapes: shapes{{ValueAim, ValuePlayer}}, Kind: KindCommand},
	{Effect: EffectDictate, Shapes: shapes{{ValueAim, ValueBallot}}, Kind: KindCommand},
	{Effect: EffectUnleash, Shapes: shapes{{ValueAim, ValuePlayer}}, Kind: KindCommand},
	{Effect: EffectTip, Shapes: shapes{{ValuePlayer}}, Needs: names{"role"}},
	{Effect: EffectLetter, Shapes: shapes{{ValueAim, ValueText}}},
	{Effect: EffectManual},
	{Effect: EffectBuy, Shapes: shapes{{ValueItem}}, Kind: KindBoard},
	{Effect: EffectGive, Shapes: shapes{{ValueItem, ValueAim}}, Kind: KindBoard},
	{Effect: EffectSurface, Shapes: shapes{{ValueSector}}, Kind: KindBoard},
	{Effect: EffectTrap, Shapes: shapes{{ValueSector}}, Kind: KindBoard},
	{Effect: EffectSabotage, Shapes: shapes{{ValueAim}}},
}

var composeSpec = EffectSpec{
	Effect: EffectCompose, Shapes: shapes{{ValueAim}, {}, {ValueAim, ValuePlayer}, {ValueAim, ValueAim}},
}

// Effects lists every effect but EffectCompose. The caller must not change the list.
func Effects() []EffectSpec { return effectSpecs }

// Spec returns what the effect takes, or nil if there is no such effect.
func (e Effect) Spec() *EffectSpec {
	if e == EffectCompose {
		return &composeSpec
	}
	for i := range effectSpecs {
		if effectSpecs[i].Effect == e {
			return &effectSpecs[i]
		}
	}
	return nil
}
