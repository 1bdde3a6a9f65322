package site

import (
	"fmt"
	"html"
	"path/filepath"
	"strings"
)

// longestBookmark is what Firefox keeps of a bookmark's address.
const longestBookmark = 65536

// Courier is the script for the GM's forum tab, in one language and in both its forms.
type Courier struct {
	Bookmarklet string
	Userscript  []byte
}

// courierWords are what stands around the script, by language.
var courierWords = map[string]struct{ name, about, drag, code, install string }{
	"ru": {
		"Курьер Метро", "Собирает ходы и рассылает итоги для пульта ведущего «Метро 2019».",
		"Закладка (перетащите на панель закладок):", "Код закладки, чтобы вставить вручную", "Пользовательский скрипт",
	},
	"en": {
		"Metro courier", "Collects the moves and delivers the results for the Metro 2019 desk.",
		"The bookmark (drag it to the bookmarks bar):", "The bookmark's code, to paste by hand", "The userscript",
	},
}

// BuildCourier builds web/courier of the checkout at root, in the language "ru" or "en".
func BuildCourier(root, lang string) (Courier, error) {
	web, err := filepath.Abs(filepath.Join(root, "web"))
	if err != nil {
		return Courier{}, err
	}
	return (&Parts{web: web}).courier(lang)
}

func (p *Parts) courier(lang string) (Courier, error) {
	flags := []string{define("LANGUAGE", lang), "--format=iife", "--target=es2022", "--loader:.css=text", "--charset=utf8"}
	short, err := output(p.esbuild(append(flags, "courier/bookmarklet.js")...))
	if err != nil {
		return Courier{}, err
	}
	// The userscript is not minified, so that it can be read before it is installed.
	readable := p.esbuild(append(flags, "courier/userscript.js")...)
	readable.Args = append(readable.Args, "--minify=false")
	long, err := output(readable)
	if err != nil {
		return Courier{}, err
	}
	words := courierWords[lang]
	c := Courier{Bookmarklet: "javascript:" + inAddress(short), Userscript: fmt.Appendf(nil, `// ==UserScript==
// @name %s
// @description %s
// @namespace metro2019
// @version 1
// @match *://*/*
// @grant none
// @noframes
// ==/UserScript==
%s`, words.name, words.about, long)}
	if len(c.Bookmarklet) > longestBookmark {
		return c, fmt.Errorf("the bookmarklet takes %d characters, and a bookmark holds %d", len(c.Bookmarklet), longestBookmark)
	}
	return c, nil
}

// inAddress escapes all that a browser would escape or drop, so that the length is the one that it keeps.
func inAddress(script []byte) string {
	var out strings.Builder
	for _, b := range script {
		if b <= ' ' || b > '~' || strings.IndexByte(`%#"'<>`, b) >= 0 {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// offerCourier puts the script into its page of the manual, under the second heading.
func (p *Parts) offerCourier(l *leaf, to addresses) error {
	c, err := p.courier(l.lang())
	if err != nil {
		return err
	}
	words, file, code := courierWords[l.lang()], "metro-courier."+l.lang()+".user.js", html.EscapeString(c.Bookmarklet)
	offer := fmt.Sprintf(`<p>%s <a id="bookmarklet-%s" href="%s" role="button">%s</a></p>`+
		`<details><summary>%s</summary><pre class="whole" tabindex="0">%[3]s</pre></details><p><a href="%[6]s" download="%s">%s</a></p>`,
		words.drag, l.lang(), code, words.name, words.code, to.image(file, c.Userscript), file, words.install)
	l.body = strings.Replace(l.body, "</h2>", "</h2>"+offer, 1)
	return nil
}
