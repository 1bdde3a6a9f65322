package forum

// engine says where one kind of forum software keeps each part of a page. Each
// field is a selector (see selector.go), and an empty one finds nothing.
type engine struct {
	name string

	// message finds each post. The selectors up to the next gap look inside one.
	message selector
	// id is the forum's own number of the post: the first digits of the value.
	id     selector
	author selector
	// number is its place in a thread, which starts with "#".
	number selector
	// time gives every place in which it may stand, the most exact first.
	time             selector
	body             selector
	signature        selector
	edited, editTime selector
	// continues marks a post that goes on from the one before, and names no author.
	continues selector

	// quote, quoteTitle and spoiler look inside a body. A quote with no title names no author.
	quote, quoteTitle selector
	// spoilerText is absent from a spoiler that was closed when the page was copied.
	spoiler, spoilerText selector

	// The rest look at the whole page. Only a private conversation has members.
	title, members selector
	link           selector
	next, previous selector
	zone           selector
	// private is found only in a conversation. Failing that, thread is found only in a thread. page is the page's number.
	private, thread, page selector
}

// engines are tried in order, and the first that finds a post with a body reads the page.
var engines = [...]engine{{
	name:        "XenForo 2",
	message:     "article.message",
	id:          "@data-content, .u-anchorTarget@id, @id, .message-userContent@data-lb-id",
	author:      "@data-author, .message-name",
	number:      ".message-attribution-opposite a",
	time:        xenForoTime,
	body:        ".message-body .bbWrapper, .message-body",
	signature:   ".message-signature",
	edited:      ".message-lastEdit",
	editTime:    "time@data-timestamp, time@data-time, time@datetime, time",
	quote:       ".bbCodeBlock--quote, .embed",
	quoteTitle:  ".bbCodeBlock-title, .embed-header",
	spoiler:     ".bbCodeSpoiler",
	spoilerText: ".bbCodeSpoiler-content .bbCodeBlock-content, .bbCodeSpoiler-content",
	title:       ".p-title-value",
	members:     ".p-description .listInline--comma li, .p-body-sidebar ol.block-body .contentRow-main .username",
	link:        "link[rel=canonical]@href, meta[property=og:url]@content, form.js-quickReply@action, .p-description a@href, .pageNav a@href, .message-attribution a@href",
	next:        ".pageNav-jump--next, .pageNavSimple-el--next",
	previous:    ".pageNav-jump--prev, .pageNavSimple-el--prev",
	private:     "article.message--conversationMessage",
	thread:      "article.message--post, article.message--article",
}, {
	name:        "XenForo 1",
	message:     "li.message[data-author]",
	id:          "@id",
	author:      "@data-author",
	number:      ".postNumber",
	time:        xenForo1Time,
	body:        "blockquote.messageText",
	signature:   ".signature",
	edited:      ".editDate",
	editTime:    ".DateTime@data-time, .DateTime@title, .DateTime",
	quote:       ".bbCodeQuote",
	quoteTitle:  ".attribution",
	spoiler:     ".bbCodeSpoilerContainer",
	spoilerText: ".SpoilerTarget",
	title:       ".titleBar h1",
	members:     "#ConversationRecipients a.username",
	link:        "link[rel=canonical]@href, form#QuickReply@action, .PageNav@data-baseurl",
	next:        ".PageNav .currentPage ~ a",
	previous:    ".PageNav a ~ .currentPage",
	thread:      "li.message#post-*",
}, {
	name:        "Invision",
	message:     "article.ipsComment, article.ipsEntry",
	id:          "@id, [data-commentid]@data-commentid",
	author:      "aside h3 strong, .cAuthorPane_author a, .ipsComment_author a, .ipsEntry__username",
	time:        ".ipsComment_meta time@datetime, .ipsComment_header time@datetime, .ipsEntry__date time@datetime",
	body:        "[data-role=commentContent]",
	signature:   "[data-role=memberSignature]",
	edited:      "[data-excludequote]",
	editTime:    "time@datetime",
	quote:       "blockquote.ipsQuote",
	quoteTitle:  "@data-ipsquote-username",
	spoiler:     ".ipsSpoiler",
	spoilerText: ".ipsSpoiler_contents",
	title:       "h1.ipsType_pageTitle",
	next:        "li.ipsPagination_active ~ li.ipsPagination_page",
	previous:    "li.ipsPagination_page ~ li.ipsPagination_active",
}, {
	name:       "vBulletin 5",
	message:    "li.b-post[data-node-id]",
	id:         "@data-node-id",
	author:     ".author strong, .author",
	time:       "@data-node-publishdate, .b-post__timestamp time",
	body:       ".js-post__content-text",
	signature:  ".post-signature",
	edited:     ".b-post__edit",
	editTime:   "time",
	quote:      ".bbcode_container",
	quoteTitle: ".bbcode_postedby",
	title:      "h1.main-title",
}, {
	name:       "vBulletin 4",
	message:    "li.postcontainer, li.postbit",
	id:         "@id",
	author:     ".username strong, .username",
	time:       ".postdate",
	body:       ".postcontent",
	signature:  ".signaturecontainer",
	edited:     ".lastedited",
	editTime:   "*",
	quote:      ".bbcode_container",
	quoteTitle: ".bbcode_postedby",
	title:      ".threadtitle",
	next:       "#pagination_top a[rel=next]",
	previous:   "#pagination_top a[rel=prev]",
}, {
	name:       "vBulletin 3",
	message:    "table#post*",
	id:         "@id",
	author:     ".bigusername, #postmenu_*",
	time:       "td.thead .normal, td.thead",
	body:       "#post_message_*",
	edited:     "#td_post_* .smallfont em",
	editTime:   "*",
	quote:      "table",
	quoteTitle: "strong",
	next:       ".pagenav a[rel=next]",
	previous:   ".pagenav a[rel=prev]",
}, {
	name:       "Discourse",
	message:    ".crawler-post, article[data-post-id]",
	id:         "@data-post-id",
	author:     ".creator [itemprop=name], .names .username",
	time:       "time.post-time@datetime, .post-date [data-time]@data-time, time@datetime",
	body:       ".post, .cooked",
	quote:      "aside.quote, blockquote",
	quoteTitle: ".title",
	title:      "#topic-title h1",
	next:       "a[rel=next]",
	previous:   "a[rel=prev]",
}, {
	name:       "FluxBB",
	message:    ".blockpost",
	id:         "@id",
	author:     ".postleft dt",
	time:       "h2 a",
	body:       ".postmsg",
	signature:  ".postsignature",
	edited:     ".postedit",
	editTime:   "*",
	quote:      ".quotebox, blockquote",
	quoteTitle: "cite, h4",
	title:      ".crumbs strong",
	next:       ".pagelink strong ~ a",
	previous:   ".pagelink a ~ strong",
}, {
	name:        "phpBB 3",
	message:     "div.post",
	id:          "@id, .postbody@id",
	author:      "p.author .username, p.author .username-coloured, .postprofile dt, p.author strong a, p.author a[href]",
	time:        "p.author time@datetime, p.author",
	body:        ".postbody .content",
	signature:   ".signature",
	edited:      ".notice",
	editTime:    "*",
	quote:       "blockquote",
	quoteTitle:  "cite",
	spoiler:     ".spoilwrapper, .spoiler, details",
	spoilerText: ".spoilcontent, .spoiler-body, .spoiler-content",
	title:       "h2.topic-title, .pm h3, #page-body h2",
	members:     ".pm p.author .username, .pm p.author .username-coloured",
	next:        ".pagination li.next, .pagination span strong ~ a",
	previous:    ".pagination li.previous, .pagination span a ~ strong",
	zone:        "#page-footer li.rightside",
	link:        "h2.topic-title a@href, p.author a@href, .postbody h3 a@href",
	private:     ".pm, #topicreview",
	thread:      "h2.topic-title, .postprofile, p.author time",
	page:        ".pagination li.active, .pagination strong",
}, {
	name:        "MyBB.ru and PunBB",
	message:     "div.post",
	id:          "@id, .posthead@id",
	author:      ".pa-author, .post-byline strong, .post-byline a, .username",
	time:        "@data-posted, a.permalink",
	body:        ".post-content, .entry-content",
	signature:   ".post-sig, .sig-content",
	edited:      ".lastedit",
	editTime:    "*",
	quote:       ".quote-box, .quotebox",
	quoteTitle:  "cite",
	spoiler:     ".spoiler-box",
	spoilerText: "blockquote",
	title:       "#pun-main h1, h1.main-title",
	next:        ".pagelink strong ~ a, .paging strong ~ a",
	previous:    ".pagelink a ~ strong, .paging a ~ strong",
}, {
	name:      "Telegram's export",
	message:   ".message.default",
	id:        "@id",
	author:    ".from_name",
	time:      ".date@title",
	body:      ".forwarded, .text",
	continues: ".joined",
	quote:     ".forwarded, blockquote",
	title:     ".page_header .text",
	next:      ".message ~ a.pagination",
	previous:  "a.pagination ~ .message",
}}

// XenForo shows an old post's date alone, and keeps the instant in attributes.
const (
	xenForoTime = ".message-attribution time@data-timestamp, .message-attribution time@data-time, .message-attribution time@datetime, " +
		".message-attribution time@title, .message-attribution time, .message-attribution-main"
	xenForo1Time = ".datePermalink .DateTime@data-time, .datePermalink .DateTime@title, .datePermalink, " +
		".messageMeta .DateTime@data-time, .messageMeta .DateTime@title, .messageMeta .DateTime"
)

// What is the same in every engine.
const (
	// unseen elements hold no words of the page, or only a screen reader's.
	unseen selector = "head, script, style, template, noscript, textarea, select, iframe, svg, " +
		".u-srOnly, .sr-only, .acchide, .bbCodeBlock-expandLink, .quoteExpand, .messageTextEndMarker, .adminEditLink, #post_message_* .smallfont"
	struck selector = "s, del, strike, .strike, .bbcode-s, .bbc_strike"
	smilie selector = "img.smilie, img.smilies, img.emoji, img.mceSmilie, img.mceSmilieSprite, img[data-emoticon]"
)
