package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// patience is how long work runs before it shows its progress.
	patience = time.Second
	redraw   = 100 * time.Millisecond

	unknownTotal = -1
)

// progress draws on a terminal until the first answer comes: a bar, or a
// spinner for work whose length is not known. A bar that fails
// to draw harms no result.
type progress struct {
	done atomic.Int64
	stop func()
}

// newProgress starts to draw towards total, or a spinner if that is unknown.
func (c *call) newProgress(total int) *progress {
	p, stop := new(progress), make(chan struct{})
	if !c.Watched {
		return p
	}
	var drawing sync.WaitGroup
	drawing.Go(func() {
		var line string
		for wait, frame := patience, 0; ; wait, frame = redraw, frame+1 {
			select {
			case <-time.After(wait):
				line = drawn(p.done.Load(), int64(total), frame)
				_, _ = io.WriteString(c.Err, "\r"+line)
			case <-stop:
				if line != "" {
					_, _ = io.WriteString(c.Err, "\r"+strings.Repeat(" ", len(line))+"\r")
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

func drawn(done, total int64, frame int) string {
	const spinner, width = `|/-\`, 40
	if total <= 0 {
		return string(spinner[frame%len(spinner)])
	}
	share := min(1, float64(done)/float64(total))
	return fmt.Sprintf("%3.0f%% |%-*s|", 100*share, width, strings.Repeat("#", int(share*width)))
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
