package resolve

import "metro2019/engine/rules"

// effectOf returns the code of an effect. It runs once the pipeline has let a use
// through, and does nothing that the pipeline has done.
//
//nolint:cyclop,funlen,gocyclo // One line an effect: this is a table.
func effectOf(effect rules.Effect) func(*turn, *use) {
	switch effect {
	case rules.EffectTrack:
		return (*turn).watch
	case rules.EffectForecast:
		return (*turn).watch
	case rules.EffectReport:
		return (*turn).watch
	case rules.EffectTotal:
		return (*turn).readTotal
	case rules.EffectRole:
		return (*turn).readRole
	case rules.EffectStatus:
		return (*turn).readStatus
	case rules.EffectProbe:
		return (*turn).probe
	case rules.EffectGuess:
		return (*turn).guess
	case rules.EffectSense:
		return (*turn).sense
	case rules.EffectSteal:
		return (*turn).steal
	case rules.EffectSway:
		return (*turn).sway
	case rules.EffectDictate:
		return (*turn).dictate
	case rules.EffectBoost:
		return (*turn).boost
	case rules.EffectConceal:
		return (*turn).conceal
	case rules.EffectFlip:
		return (*turn).flip
	case rules.EffectStuff:
		return (*turn).stuff
	case rules.EffectScale:
		return (*turn).scale
	case rules.EffectArrest:
		return (*turn).arrest
	case rules.EffectCover:
		return (*turn).cover
	case rules.EffectShield:
		return (*turn).shield
	case rules.EffectBlock:
		return (*turn).block
	case rules.EffectDelay:
		return (*turn).delay
	case rules.EffectExtend:
		return (*turn).extend
	case rules.EffectJam:
		return (*turn).jam
	case rules.EffectZero:
		return (*turn).zero
	case rules.EffectGuard:
		return (*turn).guard
	case rules.EffectWard:
		return (*turn).ward
	case rules.EffectIntervene:
		return (*turn).intervene
	case rules.EffectDeflect:
		return (*turn).deflect
	case rules.EffectAttack:
		return (*turn).strike
	case rules.EffectSwap:
		return (*turn).swap
	case rules.EffectForge:
		return (*turn).forge
	case rules.EffectPassport:
		return (*turn).passport
	case rules.EffectRecruit:
		return (*turn).recruit
	case rules.EffectElect:
		return (*turn).elect
	case rules.EffectLearn:
		return (*turn).learn
	case rules.EffectBorrow:
		return (*turn).borrow
	case rules.EffectControl:
		return (*turn).control
	case rules.EffectFree:
		return (*turn).wake
	case rules.EffectSteer:
		return (*turn).steer
	case rules.EffectUnleash:
		return (*turn).unleash
	case rules.EffectTip:
		return (*turn).tip
	case rules.EffectLetter:
		return (*turn).letter
	case rules.EffectManual:
		return (*turn).manual
	case rules.EffectBuy:
		return (*turn).buy
	case rules.EffectGive:
		return (*turn).give
	case rules.EffectSurface:
		return (*turn).surface
	case rules.EffectTrap:
		return (*turn).trap
	case rules.EffectSabotage:
		return (*turn).sabotage
	}
	panic("resolve: a checked ruleset has the effect " + string(effect))
}
