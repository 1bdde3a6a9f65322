package e2e

import "testing"

// Go places the arrows by heights that the stylesheet sets, so only a browser shows that they meet.
func TestTheMapsArrowsMeetTheirPlayers(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.phone()
	p.do("setup.sample")
	p.do("turn.fill")
	p.do("turn.stage", "review")
	p.run(`document.getElementById("night").scrollIntoView()`)
	p.waitFor(`!!document.getElementById("night-26")`)
	p.focus("#night-26") // the last player on the map, who checks seat 7
	p.press("Enter")
	p.waitFor(`document.activeElement.id === "night-26" && document.activeElement.ariaPressed === "true"`)
	misses := eval[[]float64](p, `{
		const middle = (e) => { const box = e.getBoundingClientRect(); return box.top + box.height / 2; };
		const [tail, head] = document.querySelectorAll("#night .ends g:first-child path");
		[middle(tail) - middle(document.querySelector("#night-26 .deed")), middle(head) - middle(document.querySelector("#night-7 .who"))];
	}`)
	if max(misses[0], -misses[0], misses[1], -misses[1]) > 2 {
		t.Errorf("the arrow's tail and head are off by %v px", misses)
	}
	p.axe("night")
}
