package cli

import (
	"cmp"
	"io"
	"math"
	"os"
	"runtime"

	"alea/internal/args"
	"alea/internal/batch"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/yamldoc"
)

var (
	batchSummary = i18n.Text{
		EN: "Answer many requests, one a line, from a file or stdin",
		FR: "Répond à un lot de demandes, une par ligne, d'un fichier ou de stdin",
	}
	firstLineHelp = i18n.Text{
		EN: "the number of the first line, for one part of a split batch",
		FR: "le numéro de la première ligne, pour une partie d'un lot découpé",
	}
	untrustedHelp = i18n.Text{
		EN: "for players' text: no chosen dice, seeds, rules, states or paths, and no slow work",
		FR: "pour le texte des joueurs : ni dés, graines, règles, états ou chemins choisis, ni calcul long",
	}
	refusedLines = i18n.Plural{
		One: i18n.Text{EN: "%d line was refused; its reply says why", FR: "%d ligne a été refusée ; sa réponse dit pourquoi"},
		Other: i18n.Text{
			EN: "%d lines were refused; their replies say why",
			FR: "%d lignes ont été refusées ; leurs réponses disent pourquoi",
		},
	}
)

// ballast pads the heap, which is so small that the collector would run all the time.
// Its pages are never touched.
const ballast = 16 << 20

func (c *call) batchCommand() command {
	b := &batch.Batch{FirstLine: 1}
	var untrusted bool
	return command{
		name:     "batch",
		operands: "[FILE]",
		most:     1,
		summary:  batchSummary,
		suggest:  suggestFiles,
		formats:  []engine.Format{engine.AsJSON, engine.AsCSV, engine.AsText},
		flags:    []string{"seed", "quiet", "with-text", "columns", "csv-sep", "bom"},
		own: []args.Flag{
			args.Between("first-line", &b.FirstLine, 1, math.MaxInt/2, firstLineHelp),
			args.Switch("untrusted", &untrusted, untrustedHelp),
		},
		examples: []string{
			"batch testdata/rolls.txt --seed demo",
			"batch testdata/rolls.txt -f csv --columns line,total",
			"batch --untrusted",
		},
		run: func(operands []string) error {
			b.Engine, b.Seed = c.engine, c.options.Seed
			b.Engine.Untrusted = untrusted
			if c.typed("game") {
				b.Game, b.Engine.Playing = c.folder, true
			}
			return c.batch(b, cmp.Or(operandAt(operands, 0), "-"))
		},
	}
}

func (c *call) batch(b *batch.Batch, path string) error {
	if err := c.options.CheckCSV(); err != nil {
		return err
	}
	if c.pack != "" {
		if _, err := c.engine.Open(c.pack, nil); err != nil {
			return err
		}
	}
	in, bar := c.In, new(progress)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return yamldoc.Unreadable(path, err)
		}
		defer func() { _ = file.Close() }() // it is only read
		in = file
	}
	if size := sizeOf(in); size > 0 && !c.Shown {
		bar = c.newProgress(size)
		in = io.TeeReader(in, bar)
	}
	defer bar.clear()
	if p := c.printer; p.Format == engine.AsCSV && !p.Quiet {
		if p.CSV.Columns == nil {
			p.CSV.Columns = render.ReplyColumns
		} else {
			b.Census = render.NewCensus(p.CSV.Columns)
		}
		p.Heading()
	}
	if err := c.printer.Flush(); err != nil {
		return err
	}
	defer runtime.KeepAlive(make([]byte, ballast))
	b.Style = c.printer.Style
	refused, err := b.Run(in, c.Out)
	bar.clear()
	if err != nil {
		return err
	}
	for _, warning := range b.Census.Warnings() {
		c.warn(warning)
	}
	if b.Game != nil {
		if session, err := c.look(); err == nil { // each line has reported any fault
			c.notify(session.Party.Notices())
		}
	}
	if refused == 0 {
		return nil
	}
	c.warn(refusedLines.Of(refused))
	return errFaults
}

// sizeOf returns the length of a plain file, or 0 for any other stream.
func sizeOf(in io.Reader) int {
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return int(info.Size())
		}
	}
	return 0
}
