package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"alea/internal/i18n"
)

// Seed is the starting point of a run of dice. The way from its text to faces
// is a promise to users: it never changes.
type Seed struct{ hi, lo uint64 }

// NewSeed hashes text, then mixes in each trailing "/N", so that
// NewSeed("x/3") equals NewSeed("x").Nth(3).
func NewSeed(text string) Seed {
	if slash := strings.LastIndexByte(text, '/'); slash >= 0 {
		suffix := text[slash+1:]
		if n, err := strconv.ParseUint(suffix, 10, 64); err == nil && strconv.FormatUint(n, 10) == suffix {
			return NewSeed(text[:slash]).Nth(n)
		}
	}
	sum := sha256.Sum256([]byte(norm.NFC.String(text))) // an accent may be typed either way
	return Seed{binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16])}
}

// RandomSeed returns the text of a seed drawn from the operating system,
// which seeds math/rand's shared ChaCha8 generator.
func RandomSeed() string {
	return strconv.FormatUint(rand.Uint64(), 36)
}

// Nth returns the seed of the nth repeat, without hashing again.
func (s Seed) Nth(n uint64) Seed {
	const golden = 0x9e3779b97f4a7c15
	hi := scramble(s.hi + (n+1)*golden)
	return Seed{hi, scramble(s.lo + hi)}
}

// scramble is the SplitMix64 finaliser: neighbouring inputs give unrelated
// outputs.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Seeded is the roller that draws from a seed and keeps no record.
type Seeded struct {
	Hurry int    // what Haste returns, if above 1
	Salt  uint64 // if not 0, it gives other dice from the same seed

	pcg         rand.PCG
	seed, draws Seed
	err         error
}

// Reset starts a new roll from seed.
func (s *Seeded) Reset(seed Seed) {
	s.pcg.Seed(seed.hi^scramble(s.Salt), seed.lo)
	s.seed, s.draws, s.err = seed, seed, nil
}

// Round mixes the round's number into the seed.
func (s *Seeded) Round(n int) {
	s.draws = s.seed.Nth(uint64(n))
	s.pcg.Seed(s.draws.hi^scramble(s.Salt), s.draws.lo)
}

// Announce has nobody to tell.
func (s *Seeded) Announce(func() []i18n.Phrase) {}

// Seat has nobody to ask.
func (s *Seeded) Seat(map[i18n.Text]string) {}

// TakeBack has nothing that can be broken off.
func (s *Seeded) TakeBack() bool { return false }

// Draw picks from a stream of its own.
func (s *Seeded) Draw(shares []float64) int {
	s.draws = s.draws.Nth(0)
	left := float64(s.draws.lo>>11) / (1 << 53)
	for i, share := range shares {
		left -= share
		if left < 0 {
			return i
		}
	}
	return len(shares) - 1
}

// Die maps 64 random bits to a face by multiplying, and draws again on the
// few values that would favour some faces.
func (s *Seeded) Die(sides int, _ *Purpose) int {
	n := uint64(sides)
	for {
		face, rest := bits.Mul64(s.pcg.Uint64(), n)
		if rest >= n || rest >= -n%n {
			return int(face) + 1
		}
	}
}

// Band rolls an ordinary die.
func (s *Seeded) Band(sides int, _ []int, why *Purpose) int { return s.Die(sides, why) }

// Custom rolls one of faces.
func (s *Seeded) Custom(faces []int, why *Purpose) int { return faces[s.Die(len(faces), why)-1] }

// Total rolls e for its value alone.
func (s *Seeded) Total(e Expression, why *Purpose) Sum { return e.Roll(s, why, false) }

// Choose returns fallback, and draws nothing.
func (s *Seeded) Choose(_ Question, fallback Option) Option { return fallback }

// Haste returns Hurry.
func (s *Seeded) Haste() int { return max(1, s.Hurry) }

// Fail keeps the first error of the roll.
func (s *Seeded) Fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Err returns what voided the roll, if anything did.
func (s *Seeded) Err() error { return s.err }
