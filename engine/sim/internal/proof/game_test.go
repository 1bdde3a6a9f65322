package proof

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"pgregory.net/rapid"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
	"metro2019/engine/sim/internal/bot"
)

// houseRules adds what no built-in ruleset has: a manual ability, for every role.
var houseRules = sync.OnceValue(func() *rules.Ruleset {
	r, err := rules.Metro().Edit(func(r *rules.Ruleset) {
		r.Orders = append(r.Orders, rules.Order{
			Card: rules.Card{ID: "omen", Name: lang.Text{RU: "Знамение", EN: "Omen"}, Origin: rules.House},
			Kind: rules.KindAbility, Effect: rules.EffectManual, Values: []rules.Value{{Kind: rules.ValueAim}},
			Limits: rules.Limits{Uses: 2, Every: 2}, Flags: rules.Flags{Blockable: true, Traceable: true},
		})
		step := &r.Steps[r.Order("letter").Step()]
		step.Do = append(step.Do, "omen")
		for i := range r.Roles {
			r.Roles[i].Abilities = append(r.Roles[i].Abilities, "omen")
		}
	})
	if err != nil {
		panic(err)
	}
	return r
})

// composedRules has every verb, test and trigger, and the whole library, beside Metro's cards.
var composedRules = sync.OnceValue(func() *rules.Ruleset {
	r := cases.Composed()
	for _, id := range rules.Forum().IDs(rules.ValueRole) {
		var err error
		if r, _, err = r.AddRole(id, lang.Text{}, ""); err != nil {
			panic(err)
		}
	}
	return r
})

// recipe settles a game, and all that the properties do with it.
type recipe struct {
	Rules string
	// Players is 0 for the standard game.
	Players  int
	Sensible bool
	Seed     [2]uint64
	// Mischief and Meddling are how many stray orders and directives a turn may have.
	Mischief, Meddling int
	// Turns stops the game early. It lets a failure shrink.
	Turns int
}

var recipes = rapid.Custom(func(t *rapid.T) recipe {
	return recipe{
		Rules:    rapid.SampledFrom([]string{"metro", "classic", "metro", "house", "forum", "forum", "composed"}).Draw(t, "rules"),
		Players:  rapid.SampledFrom([]int{0, 0, 7, 0, 9, 0, 12, 0, 16}).Draw(t, "players"),
		Sensible: rapid.Bool().Draw(t, "sensible"),
		Seed:     [2]uint64{rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "salt")},
		Mischief: rapid.IntRange(0, 20).Draw(t, "mischief"),
		Meddling: rapid.IntRange(0, 4).Draw(t, "meddling"),
		Turns:    rapid.SampledFrom([]int{3, sim.MaxTurns, sim.MaxTurns, sim.MaxTurns, sim.MaxTurns, sim.MaxTurns}).Draw(t, "turns"),
	}
})

// game is a recipe played out.
type game struct {
	recipe
	dice
	rules        *rules.Ruleset
	seed         string
	nicks, roles []string
	turns        []turn
}

type turn struct {
	before *play.State
	input  *play.Input
	*play.Result
}

// firstDay is the deadline of turn 1: 2026-03-01.
const firstDay play.Day = 20513

// dayOf returns the day of a turn's deadline. Every phase here lasts whole days.
func (g *game) dayOf(turn int) play.Day {
	day := firstDay
	for n := 2; n <= turn; n++ {
		day += play.Day(g.rules.Hours(n) / 24)
	}
	return day
}

func (c recipe) play() (*game, error) {
	g := &game{recipe: c, dice: dice{rand.New(rand.NewPCG(c.Seed[0], c.Seed[1]))}}
	g.seed = fmt.Sprintf("%016x%016x", c.Seed[0], c.Seed[1])
	g.seat()
	state, err := engine.Start(g.rules, g.seed, g.nicks, g.roles)
	if err != nil {
		return g, err
	}
	table := g.newTable()
	for over := false; !over && state.Turn < c.Turns; {
		in := &play.Input{Day: g.dayOf(state.Turn + 1), Directives: g.directives(state)}
		in.Messages = g.muddle(state, in, kept(table.Move(resolve.NewSurvey(g.rules, state))))
		result, err := g.settle(state, in)
		g.turns = append(g.turns, turn{state, in, result})
		if err != nil {
			return g, err
		}
		table.Hear(result.Events)
		state = result.State
		over = slices.ContainsFunc(result.Events, func(e play.Event) bool { return e.Kind == play.Wins })
	}
	return g, nil
}

// kept copies the bots' messages, which their next move writes over.
func kept(messages []play.Message) []play.Message {
	messages = slices.Clone(messages)
	for i := range messages {
		orders := slices.Clone(messages[i].Orders)
		for j := range orders {
			orders[j].Args = slices.Clone(orders[j].Args)
		}
		messages[i].Orders = orders
	}
	return messages
}

func (g *game) newTable() *bot.Table { return bot.NewTable(g.rules, g.roles, g.Sensible, g.seed) }

func (g *game) seat() {
	switch g.Rules {
	case "classic":
		g.rules = rules.Classic()
	case "house":
		g.rules = houseRules()
	case "forum":
		g.rules = rules.Forum()
	case "drawn":
		g.rules = drawnRules(g.dice)
	case "composed":
		g.rules = composedRules()
	default:
		g.rules = rules.Metro()
	}
	roles := g.rules.Standard()
	if g.Players > 0 && g.Rules == "classic" {
		roles = g.rules.Roster(g.Players)
	} else if g.Players > 0 {
		// Any cast must work, with roles doubled and whole teams missing.
		roles = nil
		for len(roles) < g.Players {
			if role := oneOf(g.dice, g.rules.Roles); !role.Unique || !slices.Contains(roles, role.ID) {
				roles = append(roles, role.ID)
			}
		}
	}
	g.roles = engine.Deal(g.rules, g.seed, roles)
	for i := range roles {
		g.nicks = append(g.nicks, oneOf(g.dice, []string{"p", "Игрок ", `[b]"#`})+strconv.Itoa(i+1))
	}
}

// settle resolves a turn as a GM would: he withdraws a directive that is an error,
// and answers each question.
func (g *game) settle(s *play.State, in *play.Input) (*play.Result, error) {
	for range 100 {
		result, err := engine.Resolve(g.rules, s, in)
		if fault, ok := errors.AsType[*play.Error](err); ok && fault.Directive > 0 {
			in.Directives = slices.Delete(in.Directives, fault.Directive-1, fault.Directive)
		} else if err == nil && result.Question != nil {
			in.Directives = append(in.Directives, g.outcome(result.Question))
		} else {
			return result, err
		}
	}
	return nil, errors.New("the turn asks questions without end")
}

// anyTurn picks the turn on which a costly property is tried.
func (g *game) anyTurn() turn { return oneOf(g.dice, g.turns) }

// dice is the random source of the noise and of the properties.
type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) seatOf(seats play.Seats) play.Seat { return seats.Nth(d.IntN(max(1, seats.Len()))) }

// oneOf returns the zero value for an empty list.
func oneOf[T any](d dice, list []T) (one T) {
	if len(list) > 0 {
		one = list[d.IntN(len(list))]
	}
	return one
}
