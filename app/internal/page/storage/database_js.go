package storage

import (
	"cmp"
	"errors"
	"time"

	"example.com/workings/app/internal/js"
)

const (
	name = "workings"
	// Each key has a short record, and a text that is read only when wanted.
	records, texts = "records", "texts"
	// A browser may leave a request to open unanswered, and the page must not wait for ever.
	openPatience = 10 * time.Second
)

// A Database holds texts. It carries out calls in their order, each whole or not
// at all, and reports later. Only its first use opens it.
type Database struct {
	// Changed is called when another tab has written, or the browser has cleared it.
	Changed func()

	connection js.Value
	waiting    []func(error) // for the connection
	paused     bool          // they wait for the next task instead
	channel    js.Value

	askedToPersist bool
}

// List reports each key's record.
func (d *Database) List(done func(map[string]string, error)) {
	var keys, values js.Value
	d.transact("readonly", func(tx js.Value) error {
		store := tx.Call("objectStore", records)
		keys, values = store.Call("getAllKeys"), store.Call("getAll")
		return cmp.Or(keys.Err(), values.Err())
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		found := map[string]string{}
		for i, key := range keys.Get("result").Items() {
			found[key.Text()] = values.Get("result").Call("at", i).Text()
		}
		done(found, nil)
	})
}

// Load reports a key's text.
func (d *Database) Load(key string, done func(text string, found bool, err error)) {
	var request js.Value
	d.transact("readonly", func(tx js.Value) error {
		request = tx.Call("objectStore", texts).Call("get", key)
		return request.Err()
	}, func(err error) {
		if err != nil {
			done("", false, err)
			return
		}
		stored := request.Get("result")
		text, err := stored.Unpack()
		done(text, err == nil && (stored.IsText() || stored.Truthy()), err)
	})
}

// Write stores a record and its text, and deletes other keys.
func (d *Database) Write(key, record, text string, replaces []string, done func(error)) {
	d.askToPersist()
	if len(text) >= js.LongText {
		d.pause()
	}
	d.change(func(tx js.Value) error {
		return cmp.Or(
			deleteAll(tx, replaces),
			tx.Call("objectStore", records).Call("put", record, key).Err(),
			tx.Call("objectStore", texts).Call("put", js.Pack(text), key).Err(),
		)
	}, done)
}

// Delete deletes keys.
func (d *Database) Delete(keys []string, done func(error)) {
	d.change(func(tx js.Value) error { return deleteAll(tx, keys) }, done)
}

func deleteAll(tx js.Value, keys []string) (err error) {
	for _, key := range keys {
		for _, store := range []string{records, texts} {
			err = cmp.Or(err, tx.Call("objectStore", store).Call("delete", key).Err())
		}
	}
	return err
}

// Describe changes a key's record, unless the key has been deleted.
func (d *Database) Describe(key, record string, done func(error)) {
	d.transact("readwrite", func(tx js.Value) error {
		store := tx.Call("objectStore", records)
		request := store.Call("count", key)
		request.Once(func(js.Value) {
			if request.Number("result") > 0 && store.Call("put", record, key).Err() != nil {
				_ = tx.Call("abort") // which is then reported
			}
		}, "success", "error")
		return request.Err()
	}, d.announcing(done))
}

// change commits at once. Left to itself, a transaction would wait for the page
// to hear of each request, and be lost if the page had closed.
func (d *Database) change(requests func(tx js.Value) error, done func(error)) {
	d.transact("readwrite", func(tx js.Value) error {
		if err := requests(tx); err != nil {
			return err
		}
		return tx.Call("commit").Err()
	}, d.announcing(done))
}

func (d *Database) announcing(done func(error)) func(error) {
	return func(err error) {
		if err == nil && d.channel.Truthy() {
			d.channel.Do("postMessage", nil)
		}
		done(err)
	}
}

func (d *Database) transact(mode string, requests func(tx js.Value) error, done func(error)) {
	d.begin(mode, true, func(tx js.Value, err error) {
		if err == nil {
			err = requests(tx)
		}
		if err != nil {
			_ = tx.Call("abort") // fails only if it has ended, or never began
			done(err)
			return
		}
		tx.Once(func(event js.Value) {
			if event.Get("type").Text() == "abort" {
				done(failure(tx))
			} else {
				done(nil)
			}
		}, "complete", "abort")
	})
}

// begin opens another connection if the browser has closed this one without a word,
// as Safari does to a tab in the background.
func (d *Database) begin(mode string, mayReopen bool, then func(tx js.Value, err error)) {
	d.whenOpen(func(err error) {
		if err != nil {
			then(js.Value{}, err)
			return
		}
		tx := d.connection.Call("transaction", []any{records, texts}, mode)
		if tx.Err() != nil {
			d.connection = js.Value{}
		}
		if tx.Err() != nil && mayReopen {
			d.begin(mode, false, then)
			return
		}
		then(tx, tx.Err())
	})
}

// askToPersist asks the browser not to clear the site's data unbidden. It may say no, or ask the person.
func (d *Database) askToPersist() {
	if !d.askedToPersist {
		d.askedToPersist = true
		_ = js.Global("navigator").Guarded("storage").Call("persist") // an insecure page has none
	}
}

func failure(requestOrTransaction js.Value) error {
	return errors.New(js.Self().Call("String", requestOrTransaction.Guarded("error")).Text())
}

// pause leaves calls to the browser's next task, since the one that has brought a long text is long enough.
func (d *Database) pause() {
	if d.paused || !d.connection.Truthy() {
		return
	}
	d.paused = true
	go func() {
		js.EndTask()
		waiting := d.waiting
		d.waiting, d.paused = nil, false
		for _, then := range waiting {
			d.whenOpen(then)
		}
	}()
}

func (d *Database) whenOpen(then func(error)) {
	if d.connection.Truthy() && !d.paused {
		then(nil)
		return
	}
	d.waiting = append(d.waiting, then)
	if len(d.waiting) == 1 && !d.paused {
		d.open()
	}
}

func (d *Database) open() {
	if !d.channel.Truthy() {
		d.channel = js.Global("BroadcastChannel").New(name)
		if d.channel.Truthy() {
			d.channel.On("message", func(js.Value) { d.Changed() })
		}
	}
	request := js.Self().Guarded("indexedDB").Call("open", name, 1)
	if request.Err() != nil {
		d.opened(request.Err())
		return
	}
	patience := time.AfterFunc(openPatience, func() { d.opened(errors.New("the database did not open")) })
	request.On("upgradeneeded", func(js.Value) {
		request.Get("result").Do("createObjectStore", records)
		request.Get("result").Do("createObjectStore", texts)
	})
	request.Once(func(event js.Value) {
		inTime := patience.Stop()
		if event.Get("type").Text() == "success" {
			d.connect(request.Get("result"), inTime)
			return
		}
		event.Do("preventDefault") // or Firefox also raises it as the page's error
		if inTime {
			d.opened(failure(request))
		}
	}, "success", "error")
}

func (d *Database) connect(connection js.Value, inTime bool) {
	d.connection = connection
	// The person has cleared the site's data.
	connection.On("close", func(js.Value) {
		d.connection = js.Value{}
		d.Changed()
	})
	// A later release wants another layout.
	connection.On("versionchange", func(js.Value) {
		connection.Do("close")
		d.connection = js.Value{}
	})
	d.opened(nil)
	if !inTime {
		d.Changed()
	}
}

func (d *Database) opened(err error) {
	waiting := d.waiting
	d.waiting = nil
	for _, then := range waiting {
		then(err)
	}
}
