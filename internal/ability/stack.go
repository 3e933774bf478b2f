package ability

// Stacks holds the best figures that each stack has given to one roll.
type Stacks map[string]Values

// Beyond returns an effect's figures, less what its stack has already given.
func (s *Stacks) Beyond(b *Bound, values *Values) *Values {
	if b.Stack == "" {
		return values
	}
	if *s == nil {
		*s = Stacks{}
	}
	best, more := (*s)[b.Stack], *values
	for given, figure := range map[*int]*int{
		&best.Bonus: &more.Bonus, &best.Damage: &more.Damage, &best.DEF: &more.DEF, &best.DR: &more.DR,
	} {
		if *figure > 0 {
			*given, *figure = max(*given, *figure), max(0, *figure-*given)
		}
	}
	(*s)[b.Stack] = best
	return &more
}
