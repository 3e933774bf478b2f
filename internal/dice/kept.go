package dice

// Kept is the dice and answers of a roll, for rolling it again with other flags.
// It is part of a game's released format.
type Kept struct {
	Seed    string       `json:"seed"` // which of a request's results it is
	Faces   []KeptFace   `json:"faces,omitempty"`
	Answers []KeptAnswer `json:"answers,omitempty"`
	// StoppedIn is the round in which a contest was broken off, or 0.
	StoppedIn int `json:"stopped_in,omitempty"`

	spare map[KeptFace][]int // the faces not yet taken, by their die with Face left at 0
}

// KeptFace is a face, and which die showed it.
type KeptFace struct {
	Owner string `json:"who,omitempty"`
	For   string `json:"for"`
	Sides int    `json:"sides"`
	Face  int    `json:"face"`
}

// KeptAnswer is what was answered, and what the flags would have chosen.
type KeptAnswer struct {
	Given Option `json:"given"`
	Usual Option `json:"usual"`
}

func keptAs(die Wanted, face int) KeptFace {
	return KeptFace{die.Why.Owner, die.Why.ID, die.Sides, face}
}

// take returns the next face that the same die showed before, if one is left.
func (k *Kept) take(die Wanted) (face int, found bool) {
	if k == nil {
		return 0, false
	}
	if k.spare == nil {
		k.spare = map[KeptFace][]int{}
		for _, kept := range k.Faces {
			face, kept.Face = kept.Face, 0
			k.spare[kept] = append(k.spare[kept], face)
		}
	}
	faces := k.spare[keptAs(die, 0)]
	if len(faces) == 0 || !die.Has(faces[0]) {
		return 0, false
	}
	k.spare[keptAs(die, 0)] = faces[1:]
	return faces[0], true
}

// add keeps a new face. Those that go unused stay too, so that no die is ever
// rolled twice.
func (k *Kept) add(die Wanted, face int) {
	if k != nil {
		k.Faces = append(k.Faces, keptAs(die, face))
	}
}

// answer returns what was answered to the nth question, if it fits this one.
// Flags that now choose otherwise than they did overrule it.
func (k *Kept) answer(n int, q Question, fallback Option) (Option, bool) {
	switch {
	case k == nil || n >= len(k.Answers):
		return "", false
	case k.Answers[n].Usual != fallback && fallback != "":
		return fallback, true
	}
	return q.Match(string(k.Answers[n].Given))
}

// note keeps the answer to the nth question, in the place of any earlier one.
func (k *Kept) note(n int, answer KeptAnswer) {
	switch {
	case k == nil:
	case n < len(k.Answers):
		k.Answers[n] = answer
	default:
		k.Answers = append(k.Answers, answer)
	}
}
