// Package batch answers a stream of requests, one a line, on every core and in
// their order.
package batch

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/render"
)

// piecesAhead bounds the output that a chunk holds while it waits for its turn.
const piecesAhead = 4

// Batch is how a stream is answered.
type Batch struct {
	Engine    engine.Engine
	Style     render.Style
	Seed      string
	FirstLine int
	Census    *render.Census // may be nil
	Game      *game.Folder   // of the lines that name none; may be nil

	pace    atomic.Int64 // how many lines make a chunk
	refused atomic.Int64
	spare   sync.Pool // of *bytes.Buffer
}

// chunk is a run of lines that one worker answers.
type chunk struct {
	first   int
	lines   string // each ends with a newline
	replies chan *bytes.Buffer
	turn    chan struct{} // closed once all the lines before are answered
}

// Run answers in until it ends, and returns how many lines were refused. Replies
// are written as soon as those before them are, so none waits for more input.
func (b *Batch) Run(in io.Reader, out io.Writer) (refused int, err error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	workers := runtime.GOMAXPROCS(0)
	todo, order := make(chan *chunk, 2*workers), make(chan *chunk, 2*workers)
	var readErr error
	go func() {
		defer close(todo)
		defer close(order)
		readErr = b.read(in, func(c *chunk) bool { return send(ctx, order, c) && send(ctx, todo, c) })
	}()
	for range workers {
		go b.newWorker(ctx).answer(todo)
	}
	for c := range order {
		close(c.turn)
		for piece := range c.replies {
			if _, err := piece.WriteTo(out); err != nil {
				return 0, err
			}
			b.spare.Put(piece)
		}
	}
	return int(b.refused.Load()), readErr
}

// send reports false if the batch stopped first.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
