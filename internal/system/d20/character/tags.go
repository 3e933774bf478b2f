package character

import (
	"alea/internal/ability"
	"alea/internal/system/d20/condition"
)

// theirPrefix comes before the id of a state that the other character is in.
const theirPrefix = "vs-"

// tagged completes a roll's tags with those of its skill, of the bearer's state, and of
// the other character's. other may be nil.
func (a *Actor) tagged(q *Query, other *Actor, conditions condition.Set, tags []ability.Tag) []ability.Tag {
	tags = append(tags, q.Tags...)
	if q.Skill != Unnamed {
		tags = append(tags, skillTags[q.Skill])
	}
	if _, isStat := q.Skill.stat(); isStat {
		tags = append(tags, Test)
	}
	if a.feelsWounded(q, conditions) {
		tags = append(tags, Wounded)
	}
	if a.Kit.Limits(q.Use) {
		tags = append(tags, Limited)
	}
	if a.Further {
		tags = append(tags, Encore)
	}
	if a.Armour.Entry != nil {
		tags = append(tags, Armoured)
	}
	if a.HasHP && 2*a.HP < a.HPMax {
		tags = append(tags, BelowHalf)
	}
	if a.HasHP && a.HP < a.HPMax {
		tags = append(tags, BelowFull)
	}
	for _, c := range conditions {
		tags = append(tags, ability.Tag(c.ID))
	}
	// A state that --use names holds for this roll, as a werewolf's form does.
	for _, wish := range q.Use {
		if _, isState := a.basics.state(wish); isState {
			tags = append(tags, ability.Tag(wish))
		}
	}
	if other == nil {
		return tags
	}
	for _, c := range other.Conditions() {
		tags = append(tags, ability.Tag(theirPrefix+c.ID))
	}
	tags = appendTheirs(tags, other.Marks)
	if !other.Named() {
		return tags
	}
	if a.HeldBy(other.ID) != nil {
		tags = append(tags, VsHolder)
	}
	if a.Named() && other.HeldBy(a.ID) != nil {
		tags = append(tags, VsHeld)
	}
	tags = compared(tags, other.Modifiers[FOR]-a.Modifiers[FOR], VsWeaker, VsStronger)
	return compared(tags, other.size-a.size, VsSmaller, VsLarger)
}

// appendTheirs adds the marks of the other character, or of its roll.
func appendTheirs(tags []ability.Tag, marks []ability.Mark) []ability.Tag {
	for _, mark := range marks {
		tags = append(tags, ability.Tag(theirPrefix+mark))
	}
	return tags
}

func (a *Actor) feelsWounded(q *Query, conditions condition.Set) bool {
	return a.Wounded || a.Given.Wounded || q.Wounded || conditions.Find(func(c *condition.Condition) bool { return c.Wounds }) != nil
}

func compared(tags []ability.Tag, lead int, less, more ability.Tag) []ability.Tag {
	switch {
	case lead < 0:
		return append(tags, less)
	case lead > 0:
		return append(tags, more)
	}
	return tags
}
