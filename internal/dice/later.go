package dice

// Patient is a roller that puts off a consequence until it is read.
type Patient interface{ Patient() }

// Later is a consequence of a roll, on which nothing before it depends.
type Later[T any] struct {
	value T
	rest  func() T
}

// Then resolves a consequence. Real dice are rolled at once, in their order.
// The walker waits until the value is read, so that the odds of hitting do not
// branch on the damage, and stay exact though the damage has no bound.
func Then[T any](roll Roller, rest func() T) *Later[T] {
	if _, waits := roll.(Patient); waits {
		return &Later[T]{rest: rest}
	}
	return &Later[T]{value: rest()}
}

// IfRead is Then for a consequence that rolls nothing, and so can wait under any roller.
func IfRead[T any](rest func() T) *Later[T] { return &Later[T]{rest: rest} }

// Get returns the consequence. That of a nil Later is the zero value.
func (l *Later[T]) Get() *T {
	if l == nil {
		return new(T)
	}
	if l.rest != nil {
		l.value, l.rest = l.rest(), nil
	}
	return &l.value
}
