package setup

import (
	"cmp"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// fewest is the smallest table that can be planned.
const fewest = 3

type holdersArgs struct {
	Role string
	N    int
}

var (
	plan = ui.Cmd(edits("setup.plan", func(sc *Screen, in ui.Input) error {
		n, err := strconv.Atoi(in.Value)
		if err != nil || n < fewest || n > play.MaxSeats {
			return sc.Problem(textBadSize, "least", ui.Itoa(fewest), "most", ui.Itoa(play.MaxSeats))
		}
		sc.Setup.Planned = n
		return nil
	}))
	setHolders = edits("setup.holders", (*Screen).setHolders)
	simulate   = ui.Command("setup.simulate", func(sc *Screen) error { return sc.Simulate(sc.rulesToPlay(), sc.roles(sc.tableSize())) })
)

// tableSize is how many have signed up. Until anyone has, a game whose roles are picked has the size that is planned.
func (sc *Screen) tableSize() int {
	n, r := len(sc.Table().SignUp().Players()), sc.Ruleset()
	if _, picked := roster.LibraryOf(r); n > 0 || !picked {
		return n
	}
	return cmp.Or(sc.Setup.Planned, len(r.Standard()))
}

func (sc *Screen) setHolders(a holdersArgs) error {
	r := sc.Ruleset()
	library, picked := roster.LibraryOf(r)
	if !picked || r.Role(a.Role) == nil || a.Role == library.Filler {
		return sc.Gone()
	}
	roles, fits := library.With(sc.roles(sc.tableSize()), a.Role, a.N)
	if !fits {
		return sc.Problem(textNoSeatLeft, "role", sc.T(r.Role(a.Role).Name))
	}
	sc.Setup.Own, sc.Setup.OwnOf = roles, r.ID
	return nil
}

// libraryCard has the roles of a game in which the GM picks them.
func (sc *Screen) libraryCard(library roster.Library, signedUp int) Node {
	r, size := sc.Ruleset(), sc.tableSize()
	roles := sc.roles(size)
	whole := len(roles) == size && size >= fewest
	return ui.Card(sc.T(textSetupRoles), ID("roster"), Div(Class("stack tight"),
		If(signedUp == 0, Div(Class("fields two"), ui.Field(sc.T(textTableSize),
			Input(ID("planned"), Type("number"), Min(ui.Itoa(fewest)), Max(ui.Itoa(play.MaxSeats)), Value(ui.Itoa(size)), host.NoDraft(), plan.On(host.Change))))),
		Map(r.Teams, func(team rules.Team) Node {
			own := ofTeam(r, roles, team.ID)
			return If(own != nil, P(sc.TeamDot(r, team.ID), B(Class("initial"), Text(sc.T(team.Name)+": "+ui.Itoa(len(own)))), Text(" — "+sc.tally(r, own))))
		}),
		sc.Fold("counts", false, Text(sc.T(textPickRoles)), func() Node { return sc.roleTicks(library, roles) }),
		Iff(whole, func() Node {
			return Group{sc.rosterWarnings(r, roster.Warnings(sc.Lang, r, roles)), sc.Balance(sc.rulesToPlay(), roles, simulate.Click())}
		}),
	))
}

func ofTeam(r *rules.Ruleset, roles []string, team string) (own []string) {
	for _, id := range roles {
		if r.Role(id).Team == team {
			own = append(own, id)
		}
	}
	return own
}

func (sc *Screen) tally(r *rules.Ruleset, roles []string) (list string) {
	for i := range r.Roles {
		if n := holders(roles, r.Roles[i].ID); n > 0 {
			list += ui.When(list != "", ", ") + sc.T(r.Roles[i].Name) + ui.When(n > 1, " ×"+ui.Itoa(n))
		}
	}
	return list
}

func (sc *Screen) roleTicks(library roster.Library, roles []string) Node {
	r := sc.Ruleset()
	w := post.New(sc.Lang, r, nil)
	return Group{
		P(Class("hint"), sc.OwnWords(r, sc.T(textPickHint, "role", sc.T(r.Role(library.Filler).Name)))),
		Map(r.Teams, func(team rules.Team) Node {
			return Group{H3(Class("hint"), sc.TeamDot(r, team.ID), Span(Class("initial"), Text(sc.T(team.Name)))), Div(Class("counters picks"), Map(r.Roles, func(role rules.Role) Node {
				return Iff(role.Team == team.ID && role.ID != library.Filler, func() Node {
					return Div(sc.roleTick(library, &role, holders(roles, role.ID)), ui.Hint(w.Gist(&role)))
				})
			}))}
		}),
		If(sc.ownRoles(), ui.Button("secondary small", sc.T(textUsualRoles), usualRoles.Click())),
	}
}

func (sc *Screen) roleTick(library roster.Library, role *rules.Role, n int) Node {
	name, ticked := sc.T(role.Name), holdersArgs{Role: role.ID}
	if n == 0 {
		ticked.N = library.Usual(role.ID)
	}
	return Div(Class("counter"),
		Span(Class("grow"), ui.Checkbox(name, n > 0, ID("pick-"+role.ID), host.NoDraft(), setHolders.On(host.Change, ticked))),
		If(n > 0 && !role.Unique, Group{
			ui.IconButton("i-minus", sc.T(textFewer, "role", name), setHolders.Click(holdersArgs{role.ID, n - 1})),
			B(Text(ui.Itoa(n))),
			ui.IconButton("i-plus", sc.T(textMore, "role", name), setHolders.Click(holdersArgs{role.ID, n + 1})),
		}),
	)
}
