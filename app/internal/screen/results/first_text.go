package results

import "metro2019/engine/lang"

var (
	textFirstPost     = lang.Text{RU: "Обновлённый первый пост", EN: "The first post, brought up to date"}
	textFirstPostLead = lang.Text{RU: "Кто в игре, кто выбыл и ссылки на итоги", EN: "Who is in, who is out, and links to the results"}
	textFirstPostHint = lang.Text{
		RU: "Впишите адреса постов с итогами, скопируйте текст и замените им первый пост темы.",
		EN: "Enter the addresses of the result posts, copy the text, and put it in place of the thread's first post.",
	}
	textResultLink = lang.Text{RU: "Адрес итогов хода {turn}", EN: "The address of turn {turn}'s results"}
)
