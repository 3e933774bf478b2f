package ability

import "alea/internal/i18n"

// Cover is a part of some costs that is paid in another way.
type Cover struct {
	Figure string // folded
	Points int
}

// For returns a payer who is spared those points.
func (c Cover) For(payer Payer) Payer {
	if c.Points == 0 {
		return payer
	}
	return &covered{payer, c}
}

type covered struct {
	Payer
	left Cover
}

func (c *covered) Pay(figure string, n int) bool {
	if figure == c.left.Figure {
		spared := min(n, c.left.Points)
		n, c.left.Points = n-spared, c.left.Points-spared
	}
	return c.Payer.Pay(figure, n)
}

// Owed is what one use takes from a figure, by its folded name.
func (h *Held) Owed(figure string, of Figured) (total int) {
	for name := range h.Costs {
		if i18n.Fold(name) == figure {
			total += h.Cost(name, of)
		}
	}
	return total
}

// Owed adds that up over the abilities that have been called on.
func (u *Use) Owed(figure string, of Figured) (total int) {
	for _, h := range u.due {
		total += h.Owed(figure, of)
	}
	return total
}
