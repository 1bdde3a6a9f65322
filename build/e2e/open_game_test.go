package e2e

import (
	"html/template"
	"strconv"
	"testing"
	"time"

	"metro2019/build/e2e/standin"
	"metro2019/engine/game"
)

// openGame is a game of days and nights, with the desk in one tab and an invented XenForo in another.
type openGame struct {
	*page
	forumTab     *page
	forum        *standin.Forum
	thread, chat *standin.Talk
	now          time.Time
	town, mafia  []string
}

// Each night the mafia kills, and each day a majority jails one of it.
func TestTwelvePlayersVoteInTheThread(t *testing.T) {
	t.Parallel()
	desk := open(t)
	g := &openGame{page: desk, forumTab: desk.tab(), forum: standin.Serve(t, standin.XenForo)}
	g.waitUntil(inMoscow(t, "2026-12-01 12:00"))
	kept := g.signUp()
	for round := 1; len(g.mafia) > 0; round++ {
		g.night(2*round-1, kept)
		g.day(2 * round)
	}
	g.waitIn("#win", "Условие победы выполнено: мирные")
	g.clickText("Завершить игру…")
	g.clickIn("#declare button", "Завершить игру")
	g.do("copy", "reveal")
	g.wantCopied("Игра окончена", "мирные", "Дон")
}

func (g *openGame) waitUntil(at time.Time) {
	g.now = at
	g.forum.SetClock(at)
	g.run(setClock(at))
}

// signUp deals the roles, and returns the game as its backup has it.
func (g *openGame) signUp() *game.Game {
	g.t.Helper()
	g.do("go", "setup")
	g.clickText("Форумная мафия")
	g.paste("#list", "Барсук\nСоня\nФонарщик\nKira\nМельхиор\nЗяблик\nHopper\nТётушка\nГраф\nЛаванда\nБоцман\nЮла")
	g.fill("#gms", standin.GM)
	g.choose("#day", "2026-12-02")
	g.click("#deal-roles")
	g.do("setup.agree")
	g.do("copy", "post")
	g.thread = g.forum.Start("Мафия в городе", g.clipboard())
	g.do("turn.show", "1")
	g.do("go", "settings")
	g.choose(on("change", "settings.rule", "majority"), "yes")
	_, backup := g.download(func() { g.click("#storage-export [value=download]") })
	g.do("go", "turn")

	kept := must(game.Load(backup))(g.t)
	for _, p := range kept.Opening(1).Players {
		if kept.Rules(1).Role(p.Role).Team == "mafia" {
			g.mafia = append(g.mafia, p.Nick)
		} else {
			g.town = append(g.town, p.Nick)
		}
	}
	g.chat = g.forum.Start("Мафия", "Это ваш чат.", g.mafia...)
	return kept
}

// bring copies a page of the forum, and pastes it with the desk's button.
func (g *openGame) bring(talk *standin.Talk, page int) {
	g.t.Helper()
	g.forumTab.visit(g.forum.Link(talk) + "page-" + strconv.Itoa(page))
	g.forumTab.control("a")
	g.forumTab.controlFor("c", "copy")
	g.do("moves.clipboard")
}

func (g *openGame) night(turn int, kept *game.Game) {
	g.t.Helper()
	if turn > 1 {
		g.do("turn.show", strconv.Itoa(turn))
	}
	g.waitUntil(g.now.Add(2 * time.Hour))
	g.forum.Write(g.chat, g.mafia[0], "Убиваю: "+g.town[0])
	g.waitUntil(kept.Deadline(turn).Add(5 * time.Minute))
	g.bring(g.chat, 1)
	g.waitText("Новых сообщений: 1")
	g.seal()
	g.town = g.town[1:]
}

func (g *openGame) say(nick, words, bold string) {
	g.now = g.now.Add(7 * time.Minute)
	g.forum.SetClock(g.now)
	post := g.forum.Write(g.thread, nick, words)
	g.forum.Change(func(*standin.State) { post.HTML = template.HTML(" <b>" + bold + "</b>") })
}

// readThread pastes the pages from the one with this post on.
func (g *openGame) readThread(from int) {
	g.t.Helper()
	const perPage = 20
	g.waitUntil(g.now.Add(time.Minute))
	for page := (from-1)/perPage + 1; (page-1)*perPage < len(g.thread.Posts); page++ {
		g.bring(g.thread, page)
	}
}

func (g *openGame) day(turn int) {
	g.t.Helper()
	g.do("turn.show", strconv.Itoa(turn))
	suspect, scapegoat, read := g.mafia[0], g.town[1], len(g.thread.Posts)
	g.waitUntil(g.now.Add(12 * time.Hour))
	g.say(g.town[0], "Слишком тихо сидит.", "Голос: "+scapegoat)
	g.say(suspect, "Поддержу.", "Голос: "+scapegoat)
	g.say(scapegoat, `[QUOTE="`+suspect+`"]Голос: `+scapegoat+"[/QUOTE]Почему ты голосуешь против меня?", "")
	if turn == 2 {
		g.say(g.town[2], "", "Голос: не судить")
		g.say(g.town[2], "Передумал.", "Снимаю голос")
		g.readThread(read)
		g.do("copy", "count")
		g.wantCopied("День 1: подсчёт голосов", " (2)[/B]", "[URL="+g.forum.Home()+"posts/", "Без голоса (9)", "Большинство — 6 из 11", "До дедлайна")
		g.forum.Write(g.thread, standin.GM, g.clipboard())
	}
	for _, nick := range g.town {
		g.say(nick, "Убедили.", "Голос: "+suspect)
	}
	g.readThread(read)
	g.waitIn("#majority", "Большинство набрано: "+suspect)
	g.waitIn("#majority", "Решающий пост: "+g.town[(len(g.town)+len(g.mafia))/2]+", #")
	g.waitGone("#count", "пропуск")
	if turn == 2 {
		g.click("#count-history summary")
		g.clickIn(".casts button", "подсчёт")
		g.waitIn("#count-then", "по пост #2")
		g.lookAt("count")
	}
	g.seal()
	g.mafia = g.mafia[1:]
}
