package boltfile_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	bolt "go.etcd.io/bbolt"

	"alea/internal/game/boltfile"
)

const (
	pageSize = 4096
	records  = 200 // enough for several leaves under a branch
)

var bucket = []byte("log")

func record(n int) boltfile.Record {
	return boltfile.Record{Key: fmt.Appendf(nil, "key%03d", n), Value: fmt.Appendf(nil, "value%0100d", n)}
}

// written returns a file in which bbolt has put the records, in one commit.
func written(t *testing.T) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.db")
	db, err := bolt.Open(path, 0o600, &bolt.Options{PageSize: pageSize, NoSync: true})
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bolt.Tx) error {
		log, err := tx.CreateBucket(bucket)
		require.NoError(t, err)
		for n := range records {
			require.NoError(t, log.Put(record(n).Key, record(n).Value))
		}
		return nil
	}))
	require.NoError(t, db.Close())
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func open(data []byte) (*boltfile.File, error) {
	return boltfile.Open(bytes.NewReader(data), int64(len(data)))
}

func TestEachRecordIsInTheLeafOfItsKey(t *testing.T) {
	file, err := open(written(t))
	require.NoError(t, err)
	assert.Equal(t, 2, file.Commit())
	for n := range records {
		leaf, err := file.Leaf(bucket, record(n).Key)
		require.NoError(t, err)
		require.Contains(t, leaf, record(n))
		require.Less(t, len(leaf), records)
	}
}

func TestACutFileIsRefused(t *testing.T) {
	cut := written(t)[:3*pageSize]
	_, err := open(cut)
	require.ErrorIs(t, err, boltfile.ErrCut)
	assert.True(t, boltfile.Examine(cut).Cut)
}

// bbolt would go back to the commit before, in silence.
func TestADamagedMetaPageIsRefused(t *testing.T) {
	data := written(t)
	data[40] ^= 1 // commit 2 is on page 0
	_, err := open(data)
	require.ErrorIs(t, err, boltfile.PageError(0))

	remains := boltfile.Examine(data)
	assert.False(t, remains.Latest)
	assert.Equal(t, 1, remains.Commit)
}

func TestALeafWithAWrongCountIsRefused(t *testing.T) {
	const countAt = 10
	data, last := written(t), record(records-1)
	page := bytes.Index(data, last.Value) / pageSize
	count := data[page*pageSize+countAt:]
	binary.NativeEndian.PutUint16(count, binary.NativeEndian.Uint16(count)-1)

	file, err := open(data)
	require.NoError(t, err)
	_, err = file.Leaf(bucket, last.Key)
	require.ErrorIs(t, err, boltfile.PageError(page))
}

func TestOnlyPagesOutOfUseAreSpare(t *testing.T) {
	data := written(t)
	remains := boltfile.Examine(data)
	assert.False(t, remains.IsSpare(bytes.Index(data, record(0).Value)))
	assert.True(t, remains.IsSpare(2*pageSize), "the first commit frees the freelist that a new file has on page 2")
}
