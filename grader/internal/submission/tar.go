package submission

import (
	"archive/tar"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"coordlab/internal/lazy"
)

// tarName allows for the mark of a copy, which goes before the last extension: hw.tar-1.gz.
var tarName = lazy.Regexp(`(?i)\.(?:tgz|tar|tar` + copySuffix + `\.(?:gz|bz2))$`)

var errDamagedTar = errors.New("it is damaged or is not a tar file")

// readTar lists an archive. A tar file can only be read from its start, so the files are held in
// memory, and take from room. It leaves out the contents of clutter and of files too large to be wanted.
func readTar(name string, r io.Reader, room *uint64) ([]archiveEntry, error) {
	switch name = strings.ToLower(name); {
	case strings.HasSuffix(name, "gz"):
		unzipped, err := gzip.NewReader(r)
		if err != nil {
			return nil, errDamagedTar
		}
		r = unzipped
	case strings.HasSuffix(name, "bz2"):
		r = bzip2.NewReader(r)
	}
	limited := &io.LimitedReader{R: r, N: MaxUnpackedSize + 1}
	entries, err := tarEntries(tar.NewReader(limited), room)
	if err == nil { // reading to the end compares the checksum
		if _, drainErr := io.Copy(io.Discard, limited); drainErr != nil && !errors.Is(drainErr, gzip.ErrHeader) {
			err = errDamagedTar
		}
	}
	if limited.N == 0 {
		return nil, fmt.Errorf("it unpacks to more than %d MB", MaxUnpackedSize>>20)
	}
	return entries, err
}

func tarEntries(archive *tar.Reader, room *uint64) (entries []archiveEntry, err error) {
	for range MaxArchiveEntries + 1 {
		header, err := archive.Next()
		switch {
		case err == io.EOF:
			return entries, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return nil, errDamagedTar
		case header.Typeflag == tar.TypeXGlobalHeader, header.Typeflag == tar.TypeDir:
			continue
		}
		e := newEntry(header.Name, item{size: uint64(header.Size)})
		var data []byte
		switch {
		case header.Typeflag != tar.TypeReg:
			e.flaw = errLink
		case slices.ContainsFunc(strings.Split(e.name, "/"), isClutter), e.size > MaxFileSize && !archiveName().MatchString(e.name):
		case e.size > *room:
			return nil, errors.New("its files are too large together; hand in only those that are asked for")
		default:
			*room -= e.size
			data = make([]byte, e.size)
			if _, err := io.ReadFull(archive, data); err != nil {
				return nil, errDamagedTar
			}
		}
		e.open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		entries = append(entries, e)
	}
	return nil, fmt.Errorf("it has more than %d entries", MaxArchiveEntries)
}

// addTar leaves an archive that it cannot take as a closed file, so that the files beside it are
// still marked, and Find tells of it.
func (l *loader) addTar(it item, depth int) {
	before := len(l.files)
	items, unpacked := l.items, l.unpacked
	if it.closed = l.openTar(it, depth); it.closed != nil {
		l.files, l.items, l.unpacked = append(l.files[:before], it), items, unpacked
	}
}

func (l *loader) openTar(it item, depth int) error {
	if l.tars++; depth > MaxArchiveDepth || l.tars > MaxTars {
		return errors.New("there are too many archives; hand in one archive of the files")
	}
	r, err := it.open()
	if err != nil {
		return unreadable(it.name, err)
	}
	defer r.Close()
	room := MaxArchiveSize - min(l.archived, MaxArchiveSize)
	entries, err := readTar(it.name, r, &room)
	if err != nil {
		return err
	}
	l.archived = MaxArchiveSize - room
	return l.addAll(listArchive(entries), it.name, depth)
}

func openTarDownload(name string) ([]item, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	room := uint64(MaxUnpackedSize)
	entries, err := readTar(name, f, &room)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be opened: %w\n    unpack it, and name the folder", name, err)
	}
	return listArchive(entries), nil
}
