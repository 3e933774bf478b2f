package cyberpunk

import (
	"maps"
	"slices"

	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

// A game records a hacker's successes in a row, with the task and the system's DEF that they are for.
const (
	streakKey     sheet.Key = "hack_streak"
	streakTaskKey sheet.Key = "hack_task"
	streakDEFKey  sheet.Key = "hack_def"
)

// job is what a streak is for.
type job struct{ task, def int }

func (r *Rules) job(in *hacker) job {
	tasks := slices.Sorted(maps.Keys(r.Hacking.Tasks))
	return job{task: slices.Index(tasks, in.task) + 1, def: r.Hacking.Security[in.security].DEF}
}

// streak returns the successes that a character has towards the job.
func (j job) streak(a *character.Actor) int {
	if j != (job{task: a.Counts.Get(streakTaskKey), def: a.Counts.Get(streakDEFKey)}) {
		return 0
	}
	return a.Counts.Get(streakKey)
}

// record keeps the successes of a job that is under way, and forgets any others.
func (j job) record(a *character.Actor, outcome progress, streak int) {
	if outcome != underWay {
		j, streak = job{}, 0
	}
	a.Counts = a.Counts.With(streakKey, streak).With(streakTaskKey, j.task).With(streakDEFKey, j.def)
}
