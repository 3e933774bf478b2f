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
}

func (b *Batch) newWorker(ctx context.Context) *worker {
	w := &worker{Batch: b, ctx: ctx, engine: b.Engine.Fork(), games: map[string]*game.Game{}}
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
	tag, words, err := parse(text)
	tag.Line = number
	if err == nil && words == nil {
		return
	}
	if err == nil {
		err = w.resolve(tag, words, len(text))
	}
	if err != nil {
		w.refused.Add(1)
		p.Refuse(tag, err)
	}
}

func (w *worker) resolve(tag render.Tag, words []string, length int) (err error) {
	// One line must not end a bot, nor leave its half-used forms to the next.
	defer func() {
		if cause := recover(); cause != nil {
			w.engine, err = w.Engine.Fork(), ownFault.With(fmt.Sprint(cause))
		}
	}()
	if err := w.request(tag, words, length); err != nil {
		return w.engine.AsTyped(err, words)
	}
	return nil
}

func (w *worker) request(tag render.Tag, words []string, length int) error {
	if err := w.checkCommand(words[0]); err != nil {
		return err
	}
	request, err := w.engine.Parse(words)
	if err != nil {
		return w.unparsed(words, err)
	}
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
	run := (*engine.Request).Run
	if w.Game != nil || request.Folder != "" {
		run = w.play
	}
	return run(request, engine.Surroundings{Untold: w.printer.Untold()}, func(answer engine.Answer) error {
		if err := w.engine.CheckSize(answer, length); err != nil {
			return err
		}
		w.printer.Reply(tag, answer, w.Census)
		return nil
	})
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
