package site

import (
	"fmt"
	"html"
	"io/fs"
	"mime"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// leaf is one page of the manual.
type leaf struct {
	name  string // its file in web/docs, without ".md"
	title string
	body  string
}

func (l leaf) lang() string {
	if l.name == "index" || strings.HasSuffix(l.name, ".ru") {
		return "ru"
	}
	return "en"
}

// addresses says how one form of the manual refers to its own pages, headings and images.
type addresses struct {
	page   func(name, heading string) string
	anchor func(name, heading string) string
	image  func(file string, data []byte) string
}

func (p *Parts) addManual(files Files, style string) error {
	leaves, err := p.leaves(addresses{
		page:   func(name, heading string) string { return strings.TrimSuffix(name+".html#"+heading, "#") },
		anchor: func(_, heading string) string { return heading },
		image: func(file string, data []byte) string {
			files["manual/"+file] = data
			return file
		},
	})
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%sscript-src %s; style-src 'self'; img-src 'self' data:">
<script>%s</script><link rel="stylesheet" href="../%s"><link rel="icon" href="../icons/icon.svg">`,
		lockedDown, allowed(p.Gate), p.Gate, style)
	for _, l := range leaves {
		desk, contents := "Пульт ведущего", "Содержание"
		if l.lang() == "en" {
			desk, contents = "The desk", "Contents"
		}
		nav := fmt.Sprintf(`<nav><a href="../">%s</a> <a href="index.html">%s</a></nav>`, desk, contents)
		files["manual/"+l.name+".html"] = []byte(document(l, head, nav+l.body))
	}
	return err
}

// manualAsOnePage is the manual inside metro.html, whose policy it inherits.
func (p *Parts) manualAsOnePage(script []byte) (string, error) {
	anchor := func(name, heading string) string { return strings.TrimSuffix(name+"/"+heading, "/") }
	leaves, err := p.leaves(addresses{
		page:   func(name, heading string) string { return "#" + anchor(name, heading) },
		anchor: anchor,
		image: func(file string, data []byte) string {
			return dataURL(strings.ReplaceAll(mime.TypeByExtension(path.Ext(file)), " ", ""), data)
		},
	})
	if err != nil {
		return "", err
	}
	var body strings.Builder
	for _, l := range leaves {
		fmt.Fprintf(&body, `<div class="leaf" id="%s" lang="%s" hidden><nav><a href="#index">Содержание · Contents</a></nav>%s</div>`,
			l.name, l.lang(), l.body)
	}
	fmt.Fprintf(&body, "<script>%s</script>", script)
	return document(leaves[0], fmt.Sprintf("<style>%s</style>", p.Style), body.String()), nil
}

func document(l leaf, head, body string) string {
	return fmt.Sprintf(`<!doctype html><html lang="%[1]s"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>%s</title>
%s</head><body><main class="manual" lang="%[1]s">%[4]s</main></body></html>
`, l.lang(), html.EscapeString(l.title), head, body)
}

// leaves renders web/docs/*.md, after a page of contents.
func (p *Parts) leaves(to addresses) ([]leaf, error) {
	docs := os.DirFS(filepath.Join(p.web, "docs"))
	names, err := fs.Glob(docs, "*.md")
	if err != nil {
		return nil, err
	}
	var leaves []leaf
	for _, file := range names {
		l, err := renderLeaf(docs, file, to)
		if err == nil && strings.HasPrefix(file, "courier.") {
			err = p.offerCourier(&l, to)
		}
		if err != nil {
			return nil, fmt.Errorf("web/docs/%s: %w", file, err)
		}
		leaves = append(leaves, l)
	}
	return slices.Insert(leaves, 0, contents(leaves, to)), nil
}

func contents(leaves []leaf, to addresses) leaf {
	index := leaf{name: "index", title: "Метро 2019: руководство"}
	index.body = "<h1>" + index.title + "</h1>"
	for _, part := range []struct{ suffix, lang, heading string }{
		{".ru", "ru", "Ведущему"},
		{".en", "en", "For the GM, in English"},
		{"", "en", "Reference"},
	} {
		var items []string
		for _, l := range leaves {
			item := fmt.Sprintf(`<li><a href="%s">%s</a></li>`, to.page(l.name, ""), html.EscapeString(l.title))
			switch {
			case path.Ext(l.name) != part.suffix:
			case l.name == "guide"+part.suffix: // where to start
				items = slices.Insert(items, 0, item)
			default:
				items = append(items, item)
			}
		}
		index.body += fmt.Sprintf(`<section lang="%s"><h2>%s</h2><ul>%s</ul></section>`, part.lang, part.heading, strings.Join(items, ""))
	}
	return index
}
