package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// A Call is a Request with its input and its question, so it depends on no other.
type Call struct {
	ID       int
	Source   doc.Source
	Question doc.Question
	Request  any
	// Watched says that it is about the person's own program, of whose layers they may have chosen some.
	Watched bool   `json:",omitempty"`
	Layers  string `json:",omitempty"`
}

// A Reply is news of a call. The last one is Done.
type Reply struct {
	ID       int
	Kind     Kind
	Done     bool      `json:",omitempty"`
	Fault    *Fault    `json:",omitempty"`
	Progress *Progress `json:",omitempty"`
	Body     any       // of the type that the request names; nil with either of those two
}

// Progress is how far long work has come.
type Progress struct {
	Share float64
	Text  string
}

// A Fault is an error, with its place in the input if it has one.
type Fault struct {
	Line, Column int
	Message      string
}

func newFault(err error) *Fault {
	if placed, ok := errors.AsType[*input.Error](err); ok {
		return &Fault{Line: placed.Line, Column: placed.Column, Message: placed.Message}
	}
	return &Fault{Message: err.Error()}
}

// Sentence is the fault as the page says it, or "" for none.
func (f *Fault) Sentence() string {
	switch {
	case f == nil:
		return ""
	case f.Line == 0:
		return words.Sentence(f.Message)
	}
	return words.Sentence(fmt.Sprintf("Line %d, column %d: %s", f.Line, f.Column, f.Message))
}

// A Packet is a Call or a Reply on its way. Texts that may be long travel beside the JSON.
type Packet struct {
	Kind  Kind
	JSON  string
	Long  string // the field that is tagged wire:"long", if the request or the reply has one
	Input string // a call's, unless the engine holds it
}

// longField returns that field, or else a spare string.
func longField(body any) reflect.Value {
	if value := reflect.Indirect(reflect.ValueOf(body)); value.IsValid() {
		for i := range value.NumField() {
			if value.Type().Field(i).Tag.Get("wire") == "long" {
				return value.Field(i)
			}
		}
	}
	return reflect.ValueOf(new(string)).Elem()
}

// A Sender is the near end of the way to one Engine. It lets each input cross once.
type Sender struct{ revision int }

// Pack readies a call for Engine.Accept.
func (s *Sender) Pack(call Call) (Packet, error) {
	text, err := json.Marshal(call)
	packet := Packet{Kind: KindOf(call.Request), JSON: string(text), Long: longField(call.Request).String()}
	if err == nil && call.Source.Revision != s.revision {
		s.revision = call.Source.Revision
		packet.Input = call.Source.Text
	}
	return packet, err
}

// Pack readies a reply for Packet.Reply.
func (r Reply) Pack() (Packet, error) {
	text, err := json.Marshal(r)
	return Packet{Kind: r.Kind, JSON: string(text), Long: longField(r.Body).String()}, err
}

func (p Packet) call() (call Call, err error) {
	err = p.unpack(&call, &call.Request, handlers[p.Kind].request)
	if err == nil && call.Request == nil {
		err = errors.New("a call has no request")
	}
	return call, err
}

// Reply unpacks one.
func (p Packet) Reply() (reply Reply, err error) {
	err = p.unpack(&reply, &reply.Body, handlers[p.Kind].reply)
	return reply, err
}

func (p Packet) unpack(message any, body *any, bodyType reflect.Type) error {
	if bodyType == nil {
		return fmt.Errorf("unknown request %q", p.Kind)
	}
	value := reflect.New(bodyType).Interface()
	longField(value).SetString(p.Long)
	*body = value
	return json.Unmarshal([]byte(p.JSON), message)
}
