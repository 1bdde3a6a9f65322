package rules

import (
	"slices"
	"strconv"
)

func (c *checker) role(at string, r *Role) {
	c.refs(at+"team", c.isTeam, r.Team)
	c.refs(at+"status", c.isStatus, r.Status)
	c.refs(at+"abilities", c.isAbility, r.Abilities...)
	c.refs(at+"commands", c.isCommand, r.Commands...)
	c.refs(at+"passives", c.isPassive, r.Passives...)
	if r.Dealt < 0 || r.Dealt > maxDealt || r.Unique && r.Dealt > 1 {
		c.fault(FaultValue, at+"dealt", strconv.Itoa(r.Dealt))
	}
}

func (c *checker) passive(at string, p *Passive) {
	spec := p.Kind.Spec()
	if spec == nil {
		c.fault(FaultValue, at+"kind", string(p.Kind))
		return
	}
	for _, field := range spec.Needs {
		c.require(at+field, p.has(field))
	}
	c.number(at+"until", p.Until)
	c.number(at+"amount", p.Amount)
	c.number(at+"limit", p.Limit)
	c.number(at+"turn", p.Turn)
	c.ref(at+"defence", c.isDefence(DefenceArmour), p.Defence)
	c.ref(at+"chat", c.isChat, p.Chat)
	c.ref(at+"counter", c.isSource, p.Counter)
	c.refs(at+"sources", c.isSource, p.Sources...)
	c.refs(at+"orders", c.isOrder, p.Orders...)
	c.group(at+"of", &p.Of)
	c.group(at+"except", &p.Except)
	c.trigger(at, p)
}

// has reports whether a field that some kind needs is filled in.
func (p *Passive) has(field string) bool {
	return map[string]bool{
		"amount": p.Amount != 0, "limit": p.Limit != 0, "turn": p.Turn != 0, "defence": p.Defence != "",
		"chat": p.Chat != "", "sources": len(p.Sources) > 0, "orders": len(p.Orders) > 0, "of": !p.Of.Empty(),
	}[field]
}

func (c *checker) source(at string, s *Source) {
	c.ref(at+"team", c.isTeam, s.Team)
	// These are the causes of leaving that are no attack.
	if slices.Contains(names{"vote", "arrest", "modkill", "dropped", "removed"}, s.ID) {
		c.fault(FaultID, at+"id", s.ID)
	}
}

func (c *checker) defence(at string, d *Defence) {
	oneOf(c, at+"kind", d.Kind, DefenceInvulnerable, DefenceBalance, DefenceGuard, DefenceWard,
		DefenceImmunity, DefenceArmour, DefenceItem)
	c.refs(at+"stops", c.isSource, d.Stops...)
	c.require(at+"item", d.Kind != DefenceItem || d.Item != "")
	c.ref(at+"item", c.isItem, d.Item)
	c.ref(at+"counter", c.isSource, d.Counter)
	if d.Intercepts && d.Kind != DefenceGuard {
		c.fault(FaultValue, at+"intercepts", "true")
	}
	// Only a defence that is used up may strike back, or two could trade blows for ever.
	if d.Counter != "" && d.Kind != DefenceItem && d.Kind != DefenceArmour {
		c.fault(FaultValue, at+"counter", d.Counter)
	}
}

func (c *checker) threat(at string, t *Threat) {
	c.refs(at+"orders", c.isOrder, t.Orders...)
	c.refs(at+"sources", c.isSource, t.Sources...)
}

func (c *checker) side(at string, s *Side) {
	c.require(at+"members", !s.Members.Empty())
	c.group(at+"members", &s.Members)
	c.require(at+"clauses", len(s.Clauses) > 0)
	for i := range s.Clauses {
		clause := &s.Clauses[i]
		oneOf(c, at+"clauses", clause.Kind, ClauseNone, ClauseNoRivals, ClauseHalf, ClauseMajority,
			ClauseParity, ClausePuppets, ClauseLast, ClauseFew, ClauseAlongside, ClauseGranted)
		c.number(at+"clauses/n", clause.N)
		c.require(at+"clauses/n", clause.N != 0 || clause.Kind != ClauseFew)
		c.require(at+"earned", s.Earned || clause.Kind != ClauseGranted)
		c.require(at+"clauses/of", !clause.Of.Empty() || clause.Kind != ClauseNone && clause.Kind != ClauseLast)
		c.group(at+"clauses/of", &clause.Of)
	}
}

func (c *checker) board() {
	c.number("board/start", c.Board.Start)
	c.number("board/income", c.Board.Income)
	c.number("board/sectors", c.Board.Sectors)
	c.actions("board/trap", c.Board.Trap, c.Board.Scope())
}

func (c *checker) rebirth() {
	r := &c.Rebirth
	c.number("rebirth/fromTurn", r.FromTurn)
	c.number("rebirth/count", r.Count)
	c.number("rebirth/duty", r.Duty)
	c.require("rebirth/role", !r.On || r.Role != "")
	c.ref("rebirth/role", c.isCommonRole, r.Role)
	c.ref("rebirth/needs", c.isRole, r.Needs)
	c.ref("rebirth/chat", c.isChat, r.Chat)
}

// isCommonRole accepts the roles that an effect may hand out to anyone.
func (c *checker) isCommonRole(id string) bool { return c.isRole(id) && !c.Role(id).Unique }

// schedule checks the order of resolution as a whole.
func (c *checker) schedule() {
	if len(c.Steps) > maxSteps {
		c.fault(FaultValue, "steps", strconv.Itoa(len(c.Steps)))
	}
	stages := names{
		StageStock, StageGifts, StageRally, StageTally, StageVerdict, StagePassports, StageMadness, StageDelayed,
		StagePassives, StageVisited, StageMarks,
	}
	var done []string
	for _, step := range c.Steps {
		for _, id := range step.Do {
			if slices.Contains(done, id) {
				c.fault(FaultDuplicate, "steps/"+step.ID+"/do", id)
			} else if !slices.Contains(stages, id) && (!c.isOrder(id) || c.Order(id).Effect == "") {
				c.fault(FaultUnknown, "steps/"+step.ID+"/do", id)
			}
			done = append(done, id)
		}
	}
	for _, stage := range c.stagesNeeded() {
		if !slices.Contains(done, stage) {
			c.fault(FaultNoStep, "steps", stage)
		}
	}
	if verdict := slices.Index(done, StageVerdict); verdict >= 0 && slices.Index(done, StageTally) > verdict {
		c.fault(FaultTooLate, "steps", StageTally)
	}
}

// stagesNeeded lists the stages without which some row would silently do nothing.
func (c *checker) stagesNeeded() []string {
	needed := names{StageTally, StageVerdict}
	need := func(stage string, wanted bool) {
		if wanted && !slices.Contains(needed, stage) {
			needed = append(needed, stage)
		}
	}
	for i := range c.Orders {
		o := &c.Orders[i]
		need(StageStock, o.Effect == EffectSurface)
		need(StagePassports, o.Effect == EffectPassport)
		need(StageMadness, o.Effect == EffectControl && o.Amount > 0)
		need(StageDelayed, o.Effect == EffectDelay)
	}
	for i := range c.Passives {
		need(StageGifts, c.Passives[i].Kind == Gift)
		need(StageRally, c.Passives[i].Kind == Rally)
	}
	for _, p := range c.Triggered() {
		if spec := p.When.Spec(); spec != nil {
			need(spec.Stage, spec.Stage != "")
		}
	}
	for i := range c.Marks {
		need(StageMarks, len(c.Marks[i].Actions) > 0)
	}
	return needed
}
