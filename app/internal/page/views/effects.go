//go:build js

package views

import (
	"cmp"
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/storage"
)

func (p *page) perform(effect session.Effect) {
	switch e := effect.(type) {
	case session.Ask:
		p.worker.Send(e.Request)
	case session.Stop:
		p.worker.Stop(e.Kind)
	case session.Run:
		runProgram(e)
	case session.EndRuns:
		loader().Do("endRuns", e.Again)
	case session.NextTick:
		js.Self().Do("requestAnimationFrame", p.onTick)
	case session.FetchListings:
		go fetchListings(e.Puzzle)
	case session.FetchScript:
		go fetchScript()
	case session.SetAddress:
		setFragment(e.Fragment)
	case session.Announce:
		byID("announcer").Set("textContent", e.Text)
		p.written.step = stepBox{} // it may hold something else that was typed
	case session.WriteClipboard:
		p.copyText(e.Copy)
	case session.SaveExport:
		saveFile(p.attachment, e.Name, e.MediaType)
	case session.SaveText:
		saveFile(e.Text, e.Name, cmp.Or(e.MediaType, "text/plain"))
	default:
		p.store(effect)
	}
}

func (p *page) store(effect session.Effect) {
	switch e := effect.(type) {
	case session.Recall:
		send(session.Recalled{Tab: storage.Tab.All(session.KeyPrefix), Lasting: storage.Lasting.All(session.KeyPrefix)})
	case session.Remember:
		storage.Tab.Set(e.Key, e.Value)
		storage.Lasting.Set(e.Key, e.Value)
	case session.Forget:
		storage.Tab.Remove(e.Key, e.Value)
		storage.Lasting.Remove(e.Key, e.Value)
	case session.List:
		p.database.List(func(records map[string]string, err error) {
			send(session.Listed{ID: e.ID, Records: records, Err: message(err)})
		})
	case session.Load:
		p.database.Load(e.Key, func(text string, found bool, err error) {
			send(session.Loaded{Key: e.Key, Text: text, Found: found, Err: message(err)})
		})
	case session.Write:
		p.database.Write(e.Key, e.Record, e.Text, e.Replaces, func(err error) {
			send(session.Written{Key: e.Key, Err: message(err)})
		})
	case session.Describe:
		p.database.Describe(e.Key, e.Record, func(err error) { send(session.Described{Key: e.Key, Err: message(err)}) })
	case session.Delete:
		p.database.Delete(e.Keys, func(err error) { send(session.Deleted{Err: message(err)}) })
	}
}

func runProgram(run session.Run) {
	shown := 0.0
	progress, release := js.Func(func(value js.Value) {
		if share := value.Number(); share == 1 || share-shown > 0.02 {
			shown = share
			send(session.Fetching{ID: run.ID, Share: share})
		}
	})
	running := loader().Call("runProgram", run.Order, progress)
	go func() {
		ran := running.Await()
		release()
		send(session.Ran{ID: run.ID, JSON: ran.Text()})
	}()
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func setFragment(fragment string) {
	if fragment == "" {
		replaceAddress(ownAddress())
	} else {
		replaceAddress(ownAddress() + "#" + fragment)
	}
}

// copies marks a control whose click leads to a copy. The loader asks for the clipboard within that click.
const copies = "data-copies"

// copyText selects the text instead if the clipboard is refused. A Copy's name is the ID of the element that shows it.
func (p *page) copyText(c session.Copy) {
	written := loader().Call("copy", c.Text)
	go func() {
		copied := written.Await().Err() == nil
		if !copied {
			p.rendered = append(p.rendered, func() { selectText(shownIn(c)) })
		}
		send(session.Copied{What: c.What, Name: c.Name, OK: copied})
	}()
}

func shownIn(c session.Copy) js.Value {
	if c.What == session.CopiedAnswer {
		return byID("answer")
	}
	return byID(c.Name)
}

func selectText(element js.Value) {
	switch {
	case !element.Truthy():
	case element.Get("select").Truthy():
		element.Do("focus")
		element.Do("select")
	default:
		js.Self().Call("getSelection").Do("selectAllChildren", element)
	}
}

func saveFile(contents any, name, mediaType string) {
	file := js.Global("Blob").New([]any{contents}, map[string]any{"type": mediaType})
	address := js.Global("URL").Call("createObjectURL", file)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Do("click")
	time.AfterFunc(time.Minute, func() { js.Global("URL").Do("revokeObjectURL", address) })
}
