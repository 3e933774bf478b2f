package batch

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/render"
)

const (
	// slice is how long a chunk should take: quick lines go by the hundred,
	// and slow ones are shared out one by one.
	slice     = 2 * time.Millisecond
	mostLines = 256
	// mostKnown is how many lines a worker keeps, so as not to read them again.
	mostKnown = 2048
)

var ownFault = i18n.Text{
	EN: "alea failed on this line (%s); please report it, with the line",
	FR: "alea a échoué sur cette ligne (%s) ; merci de le signaler, avec la ligne",
}

// worker answers chunks with an engine and a printer of its own.
type worker struct {
	*Batch
	ctx     context.Context
	engine  *engine.Engine
	printer *render.Printer
	chunk   *chunk
	games   map[string]*game.Game // by the folder that a line names
	known   map[string]*line      // by their text

	// These are of the line in hand.
	tag    render.Tag
	length int
}

// line is one that has been read.
type line struct {
	tag   render.Tag
	words []string
	again *engine.Recurring // nil unless it has come before
}

func (b *Batch) newWorker(ctx context.Context) *worker {
	w := &worker{Batch: b, ctx: ctx, engine: b.Engine.Fork(), games: map[string]*game.Game{}, known: map[string]*line{}}
	w.printer = render.NewPrinter(w, b.Style)
	return w
}

// Write passes the printer's output on.
func (w *worker) Write(text []byte) (int, error) {
	piece, reused := w.spare.Get().(*bytes.Buffer)
	if !reused {
		piece = new(bytes.Buffer)
	}
	piece.Write(text)
	if !send(w.ctx, w.chunk.replies, piece) {
		return 0, w.ctx.Err()
	}
	return len(text), nil
}

func (w *worker) answer(todo <-chan *chunk) {
	for c := range todo {
		began, number := time.Now(), c.first
		w.chunk = c
		for text := range strings.Lines(c.lines) {
			w.reply(number, text)
			number++
		}
		w.pace.Store(min(mostLines, int64(number-c.first)*int64(slice)/int64(time.Since(began)+1)))
		if w.printer.Flush() != nil {
			return
		}
		close(c.replies)
	}
}

func (w *worker) reply(number int, text string) {
	p := w.printer
	p.Lang, p.WithText = w.Style.Lang, w.Style.WithText
	var read line
	var err error
	if known := w.known[text]; known != nil {
		read = *known
	} else {
		read.tag, read.words, err = parse(text)
	}
	read.tag.Line = number
	if err == nil && read.words == nil {
		return
	}
	if err == nil {
		err = w.resolve(&read, text)
	}
	if err != nil {
		w.refused.Add(1)
		p.Refuse(read.tag, err)
	}
}

func (w *worker) resolve(read *line, text string) (err error) {
	// One line must not end a bot, nor leave its half-used forms to the next.
	defer func() {
		if cause := recover(); cause != nil {
			w.engine, err = w.Engine.Fork(), ownFault.With(fmt.Sprint(cause))
			clear(w.known)
		}
	}()
	request, err := w.request(read, text)
	if err == nil {
		err = w.run(request, read.tag, len(text))
	}
	if err != nil {
		return w.engine.AsTyped(err, read.words)
	}
	return nil
}

func (w *worker) request(read *line, text string) (*engine.Request, error) {
	if read.again != nil {
		return w.engine.Again(*read.again), nil
	}
	if err := w.checkCommand(read.words[0]); err != nil {
		return nil, err
	}
	request, err := w.engine.Parse(read.words)
	if err != nil {
		return nil, w.unparsed(read.words, err)
	}
	if again, recurs := request.Recurring(); recurs && !read.tag.HasID && len(w.known) < mostKnown {
		w.known[text] = &line{read.tag, read.words, new(again)}
	}
	return request, nil
}

func (w *worker) run(request *engine.Request, tag render.Tag, length int) error {
	if request.Lang != "" {
		w.printer.Lang, _ = i18n.Parse(request.Lang)
	}
	if err := w.checkOptions(&request.Options); err != nil {
		return engine.NotAllowed.Wrap(err)
	}
	w.printer.WithText = w.printer.WithText || request.WithText
	if request.Seed == "" {
		request.Seed = w.seedFor(tag)
	}
	request.Quiet = w.Style.Quiet
	w.tag, w.length = tag, length
	around := engine.Surroundings{Untold: w.printer.Untold()}
	if w.Game != nil || request.Folder != "" {
		return w.play(request, around, w.emit)
	}
	return request.Run(around, w.emit)
}

// emit writes one answer to the line in hand.
func (w *worker) emit(answer engine.Answer) error {
	if err := w.engine.CheckSize(answer, w.length); err != nil {
		return err
	}
	w.printer.Reply(w.tag, answer, w.Census)
	return nil
}

// play waits for the lines before, since a game remembers each.
func (w *worker) play(r *engine.Request, around engine.Surroundings, emit func(engine.Answer) error) (err error) {
	g := w.games[r.Folder]
	folder := w.Game
	if g == nil {
		if r.Folder != "" {
			folder, err = game.At(r.Folder)
		}
		if err == nil {
			g, err = folder.Open(*w.engine)
		}
		if err != nil {
			return err
		}
		w.games[r.Folder] = g
	}
	select {
	case <-w.chunk.turn:
		return g.Run(r, around, emit)
	case <-w.ctx.Done():
		return w.ctx.Err()
	}
}

// seedFor returns a line's seed, or nothing if it is to draw its own.
func (b *Batch) seedFor(tag render.Tag) string {
	switch {
	case b.Seed == "":
		return ""
	case b.Engine.Untrusted:
		// A reply must not give the batch's seed away, nor an id bring dice back.
		sum := sha256.Sum256([]byte(b.Seed + "/" + strconv.Itoa(tag.Line)))
		return hex.EncodeToString(sum[:12])
	case tag.HasID:
		return b.Seed + "/" + render.Plain(tag.ID)
	}
	return b.Seed + "/" + strconv.Itoa(tag.Line)
}
