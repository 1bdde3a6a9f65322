package forum

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// selector is a small part of CSS: "tag.class#id[attribute=value]" or "*", joined by
// a space for a descendant or by " ~ " for a later sibling. An id may end in "*". Commas
// part the alternatives, the best first. One that ends in "@name" gives that attribute
// in place of the element's text.
type selector string

// path is one alternative.
type path struct {
	steps     []step
	attribute string
}

// step is the tests on one element. A sibling follows the element of the step before.
type step struct {
	tag     string
	tests   []test
	sibling bool
}

// test is a class ('.'), an id ('#') or an attribute ('[').
type test struct {
	kind        byte
	name, value string
}

var parsed sync.Map

func (s selector) paths() []path {
	if known, ok := parsed.Load(s); ok {
		return known.([]path)
	}
	var paths []path
	for written := range strings.SplitSeq(string(s), ",") {
		if written != "" {
			paths = append(paths, parsePath(written))
		}
	}
	parsed.Store(s, paths)
	return paths
}

func parsePath(written string) (p path) {
	written, p.attribute, _ = strings.Cut(written, "@")
	sibling := false
	for word := range strings.FieldsSeq(written) {
		if word != "~" {
			p.steps = append(p.steps, parseStep(word, sibling))
		}
		sibling = word == "~"
	}
	return p
}

func parseStep(word string, sibling bool) step {
	s := step{sibling: sibling}
	for at := strings.LastIndexAny(word, ".#["); at >= 0; at = strings.LastIndexAny(word, ".#[") {
		name, value, _ := strings.Cut(strings.TrimSuffix(word[at+1:], "]"), "=")
		s.tests, word = append(s.tests, test{word[at], name, value}), word[:at]
	}
	s.tag = strings.TrimPrefix(word, "*")
	return s
}

func attribute(n *html.Node, name string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func (t test) passes(n *html.Node) bool {
	switch t.kind {
	case '.':
		classes, _ := attribute(n, "class")
		return strings.Contains(classes, t.name) && slices.Contains(strings.Fields(classes), t.name)
	case '#':
		id, _ := attribute(n, "id")
		start, open := strings.CutSuffix(t.name, "*")
		return id == start || open && strings.HasPrefix(id, start)
	}
	value, has := attribute(n, t.name)
	return has && (t.value == "" || value == t.value)
}

func (s step) fits(n *html.Node) bool {
	return n.Type == html.ElementNode && (s.tag == "" || s.tag == n.Data) &&
		!slices.ContainsFunc(s.tests, func(t test) bool { return !t.passes(n) })
}

// ends reports whether the steps lead to n. It takes the nearest element that fits
// each step and never goes back, so its work is linear.
func (p path) ends(n *html.Node) bool {
	last := len(p.steps) - 1
	if !p.steps[last].fits(n) {
		return false
	}
	for i := last - 1; i >= 0 && n != nil; i-- {
		n = p.steps[i].nearest(n, p.steps[i+1].sibling)
	}
	return n != nil
}

// farthestSibling keeps a long list from being walked once for each of its items.
const farthestSibling = 30

func (s step) nearest(n *html.Node, sibling bool) *html.Node {
	if !sibling {
		for n = n.Parent; n != nil && !s.fits(n); {
			n = n.Parent
		}
		return n
	}
	for range farthestSibling {
		if n = n.PrevSibling; n == nil || s.fits(n) {
			return n
		}
	}
	return nil
}

// matches reports whether any alternative finds this very element.
func (s selector) matches(n *html.Node) bool {
	return slices.ContainsFunc(s.paths(), func(p path) bool { return p.ends(n) })
}

// outermost yields, in the page's order, the elements from root down that pass, and none inside those.
func outermost(root *html.Node, passes func(*html.Node) bool) iter.Seq[*html.Node] {
	var walk func(n *html.Node, yield func(*html.Node) bool) bool
	walk = func(n *html.Node, yield func(*html.Node) bool) bool {
		if passes(n) {
			return yield(n)
		}
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			if !walk(child, yield) {
				return false
			}
		}
		return true
	}
	return func(yield func(*html.Node) bool) { walk(root, yield) }
}

// find yields the elements of each alternative in turn, with the attribute that it asks for.
func (s selector) find(root *html.Node) iter.Seq2[*html.Node, string] {
	return func(yield func(*html.Node, string) bool) {
		for _, p := range s.paths() {
			for n := range outermost(root, func(n *html.Node) bool { return len(p.steps) == 0 || p.ends(n) }) {
				if !yield(n, p.attribute) {
					return
				}
			}
		}
	}
}

// first returns the best element, or nil.
func (s selector) first(root *html.Node) *html.Node {
	for n := range s.find(root) {
		return n
	}
	return nil
}

// values yields the texts or attributes that are not empty.
func (s selector) values(root *html.Node) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n, name := range s.find(root) {
			value, _ := attribute(n, name)
			if name == "" {
				value = label(n)
			}
			if value = strings.TrimSpace(value); value != "" && !yield(value) {
				return
			}
		}
	}
}

// value returns the best of them, or "".
func (s selector) value(root *html.Node) string {
	for value := range s.values(root) {
		return value
	}
	return ""
}
