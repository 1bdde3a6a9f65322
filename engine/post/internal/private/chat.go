package private

import (
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
)

// Chat writes the first message of a chat that is opened, widened or opened anew.
func (w Writer) Chat(turn int, chat audience.Chat) markup.Doc {
	body := w.Say(prose.Either(chat.Renewed, textChatRenewed, textChatOpened), "seats", w.NickList(chat.Members))
	if chat.Members == 0 {
		body = w.Say(textChatJoined, "target", w.Nick(chat.Newcomer))
	}
	duty := ""
	if rebirth := &w.Rules.Rebirth; !chat.Renewed && chat.ID == rebirth.Chat && rebirth.Duty > 0 {
		duty = w.Duty()
	}
	return prose.Document(w.head(w.ChatName(chat), turn), body, duty)
}

func (w Writer) ChatName(chat audience.Chat) string {
	if chat.Renewed {
		return w.ChatOrClan(chat.ID)
	}
	return w.Name(wording.TableChats, chat.ID)
}

func (w Writer) RebornChat() string {
	if chat := w.Rules.Rebirth.Chat; chat != "" {
		return w.Name(wording.TableChats, chat)
	}
	return w.Name(wording.TableRoles, w.Rules.Rebirth.Role)
}

// DutyReminder tells the reborn, in their own chat, that one of them must vote in a turn.
func (w Writer) DutyReminder(turn int) markup.Doc {
	return prose.Document(w.head(w.RebornChat(), turn), w.Duty())
}
