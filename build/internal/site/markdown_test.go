package site

import (
	"strings"
	"testing"
	"testing/fstest"
)

func renderSample(source string) (leaf, error) {
	docs := fstest.MapFS{"a.ru.md": {Data: []byte(source)}, "b.md": {}, "img/c.png": {Data: []byte("png")}}
	return renderLeaf(docs, "a.ru.md", addresses{
		page:   func(name, heading string) string { return name + ".html#" + heading },
		anchor: func(_, heading string) string { return heading },
		image:  func(file string, _ []byte) string { return "built/" + file },
	})
}

func TestAPageIsRelinked(t *testing.T) {
	l, err := renderSample("# Ход: `что` дальше\n## Итоги\n## Итоги\n[b](b.md#x) [up](#y) ![c](img/c.png) <script>\n\n|n|\n|-:|\n|1|\n")
	if err != nil {
		t.Fatal(err)
	}
	if l.title != "Ход: что дальше" || l.lang() != "ru" {
		t.Errorf("title %q, language %q", l.title, l.lang())
	}
	for _, want := range []string{
		`id="ход-что-дальше"`, `id="итоги"`, `id="итоги-1"`, `href="b.html#x"`, `href="a.ru.html#y"`, `src="built/img/c.png"`,
	} {
		if !strings.Contains(l.body, want) {
			t.Errorf("no %s in\n%s", want, l.body)
		}
	}
	for _, forbidden := range []string{"style=", "<script"} {
		if strings.Contains(l.body, forbidden) {
			t.Errorf("%s in\n%s", forbidden, l.body)
		}
	}
}

func TestABrokenPageFailsTheBuild(t *testing.T) {
	for source, want := range map[string]string{
		"# T\n[x](gone.md)":         "gone.md",
		"# T\n[x](../../README.md)": "README.md",
		"# T\n![x](img/gone.png)":   "gone.png",
		"no heading":                "heading",
	} {
		if _, err := renderSample(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error about %s", source, err, want)
		}
	}
}
