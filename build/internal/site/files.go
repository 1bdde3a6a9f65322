package site

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Files is a tree of files, by slash-separated path.
type Files map[string][]byte

// Write replaces dir with the files.
func (f Files) Write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for path, data := range f {
		name := filepath.Join(dir, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// addHashed adds a file under a name that changes with its content, so that no cache can make it stale.
func (f Files) addHashed(extension string, data []byte) string {
	name := "app." + hexSum(data)[:12] + extension
	f[name] = data
	return name
}

func (f Files) sums() map[string]string {
	sums := make(map[string]string, len(f))
	for path, data := range f {
		sums[path] = hexSum(data)
	}
	return sums
}

// version names this exact set of files.
func (f Files) version() string { return hexSum([]byte(toJSON(f.sums())))[:12] }

// zip gives the same bytes for the same files, so it dates them all alike.
func (f Files) zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: time.Date(2019, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(f[path]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func hexSum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// allowed returns the CSP source that allows exactly this inline script or style.
func allowed(inline []byte) string {
	sum := sha256.Sum256(inline)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// toJSON encodes strings and maps of them, which can't fail. It escapes "<", so the result is safe in a <script>.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
