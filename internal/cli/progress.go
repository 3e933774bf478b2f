package cli

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// patience is how long work runs before it shows its progress.
const patience = time.Second

// progress draws a bar on a terminal. A bar that fails to draw harms no result.
type progress struct {
	out   io.Writer // nil when nobody watches
	total int
	start time.Time
	bar   *progressbar.ProgressBar
}

func (c *call) newProgress(total int) *progress {
	if !c.Watched {
		return &progress{}
	}
	return &progress{out: c.Err, total: total, start: time.Now()}
}

func (p *progress) show(done int) {
	if p.out == nil || time.Since(p.start) < patience {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(p.total, progressbar.OptionSetWriter(p.out), progressbar.OptionSetPredictTime(false))
	}
	_ = p.bar.Set(done)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
