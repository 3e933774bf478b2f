package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"alea/internal/dice"
)

// Create makes the store, unless another process does so first. It appears whole
// or not at all.
func (f *Folder) Create() error {
	l := f.store()
	l.Seed = dice.RandomSeed()
	return l.draft(nil, func(draft string) error {
		// Unlike a rename, a link replaces nothing. Some disks have none.
		if err := os.Link(draft, l.path); err != nil && !errors.Is(err, fs.ErrExist) {
			return os.Rename(draft, l.path)
		}
		return nil
	})
}

// draft writes the head and a log to a file beside the store, which publish puts in its place.
func (l *store) draft(log []*Entry, publish func(draft string) error) error {
	dir := filepath.Dir(l.path)
	draft := filepath.Join(dir, "."+Store+"-"+dice.RandomSeed())
	defer func() { _ = os.Remove(draft) }() // a draft left behind does no harm
	l.writing = true
	l.Ahead = max(len(log)-1, 0)
	return l.guard(func() (err error) {
		if l.db, err = bolt.Open(draft, 0o666, nil); err != nil {
			return err
		}
		err = l.db.Update(l.begin)
		if err == nil && len(log) > 0 {
			err = l.save(log...)
		}
		l.close()
		if err != nil {
			return err
		}
		defer syncFolder(dir)
		return publish(draft)
	})
}

// begin is a store's first commit.
func (l *store) begin(tx *bolt.Tx) error {
	if _, err := tx.CreateBucket(logBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return err
	}
	if err := meta.Put(formatKey, []byte(strconv.Itoa(Format))); err != nil {
		return err
	}
	return seal(meta, headKey, &l.head)
}

// syncFolder makes a new name in a folder outlast a power cut.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows and some network disks have no such call
		_ = folder.Close()
	}
}
