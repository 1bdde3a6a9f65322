package forum

import "strings"

// PostLink returns the address of a post, given its id and any address within its thread, or "" if
// the engine is not known. It keeps only the forum's root, since the rest may hold the GM's session.
func PostLink(address, id string) string {
	if id == "" || strings.Trim(id, digits) != "" || !isWebAddress(address) {
		return ""
	}
	if root, _, found := strings.Cut(address, "viewtopic.php"); found {
		return root + "viewtopic.php?p=" + id + "#p" + id
	}
	if root, _, found := strings.Cut(address, "threads/"); found {
		return root + "posts/" + id + "/"
	}
	return ""
}

func isWebAddress(address string) bool {
	return (strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")) && !strings.ContainsAny(address, " \t\n")
}

// conversationLink cuts any address within a conversation down to the conversation's own. It gives "" for all else.
func conversationLink(address string) string {
	if !isWebAddress(address) {
		return ""
	}
	for _, route := range []string{"conversations/", "direct-messages/"} {
		site, rest, _ := strings.Cut(address, route)
		name, _, _ := strings.Cut(rest, "/")
		if id := name[strings.LastIndexByte(name, '.')+1:]; id != "" && strings.Trim(id, digits) == "" {
			return site + route + name + "/"
		}
	}
	return ""
}
