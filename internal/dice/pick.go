package dice

// Pick rolls a die with a face for each item. If there is only one, it rolls nothing.
func Pick[T any](items []T, why *Purpose, roll Roller) T {
	if len(items) == 1 {
		return items[0]
	}
	return items[roll.Die(len(items), why)-1]
}
