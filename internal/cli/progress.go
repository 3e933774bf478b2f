package cli

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"alea/internal/engine"
)

const (
	// patience is how long work runs before it shows its progress.
	patience = time.Second
	redraw   = 100 * time.Millisecond
)

// progress draws on a terminal until the first answer comes: a bar for a
// summary, and a spinner for work whose length is not known. A bar that fails
// to draw harms no result.
type progress struct {
	done  atomic.Int64
	clear func()
}

func (c *call) newProgress(request *engine.Request) *progress {
	p := &progress{clear: func() {}}
	if !c.Watched || request.Ask {
		return p
	}
	total, stop := -1, make(chan struct{})
	if request.Summary {
		total = request.Times
	}
	var drawing sync.WaitGroup
	drawing.Go(func() {
		var bar *progressbar.ProgressBar
		for wait := patience; ; wait = redraw {
			select {
			case <-time.After(wait):
				if bar == nil {
					bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(c.Err),
						progressbar.OptionSetPredictTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
				}
				_ = bar.Set64(p.done.Load())
				_ = bar.RenderBlank() // Set64 draws nothing until the figure moves
			case <-stop:
				if bar != nil {
					_ = bar.Clear()
				}
				return
			}
		}
	})
	p.clear = sync.OnceFunc(func() {
		close(stop)
		drawing.Wait()
	})
	return p
}

func (p *progress) show(done int) { p.done.Store(int64(done)) }
