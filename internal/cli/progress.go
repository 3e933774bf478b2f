package cli

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	// patience is how long work runs before it shows its progress.
	patience = time.Second
	redraw   = 100 * time.Millisecond
)

// progress draws on a terminal until the first answer comes: a bar, or a
// spinner for work whose length is not known. A bar that fails
// to draw harms no result.
type progress struct {
	done atomic.Int64
	stop func()
}

// newProgress starts to draw towards total, or a spinner if that is -1.
func (c *call) newProgress(total int) *progress {
	p, stop := new(progress), make(chan struct{})
	if !c.Watched {
		return p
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
	p.stop = sync.OnceFunc(func() {
		close(stop)
		drawing.Wait()
	})
	return p
}

func (p *progress) clear() {
	if p.stop != nil {
		p.stop()
	}
}

// Write counts bytes as work done.
func (p *progress) Write(text []byte) (int, error) {
	p.done.Add(int64(len(text)))
	return len(text), nil
}

func (p *progress) show(done int) { p.done.Store(int64(done)) }
