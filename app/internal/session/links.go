package session

import "strings"

// cutXenForo cuts the address of a XenForo conversation or thread after its number. Bare is the same
// with no title in it, or "" for any other address.
func cutXenForo(link string) (own, bare string) {
	for _, route := range []string{"conversations/", "direct-messages/", "threads/"} {
		site, after, _ := strings.Cut(link, route)
		name, _, _ := strings.Cut(after, "/")
		if id := name[strings.LastIndexByte(name, '.')+1:]; id != "" && strings.Trim(id, "0123456789") == "" {
			return site + route + name + "/", site + route + id
		}
	}
	return link, ""
}

// LastPage leads to where the latest messages and the reply form are. A XenForo link by itself opens the first page.
func LastPage(link string) string {
	if own, bare := cutXenForo(link); bare != "" {
		return own + "latest"
	}
	return link
}

func sameConversation(a, b string) bool {
	_, first := cutXenForo(a)
	_, second := cutXenForo(b)
	return first != "" && first == second
}
