package forum

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/textproto"
	"strings"
	"time"
)

// ErrArchive says that a page saved as one file is cut short or holds no page.
var ErrArchive = errors.New("the archive holds no page")

// Archive is a page saved as one file (.mht), as a phone's browser saves it.
type Archive struct {
	HTML []byte
	// Saved is zero if the file does not say.
	Saved time.Time
}

// Unpack takes the page out of an archive. It returns nil for any other file.
func Unpack(data []byte) (*Archive, error) {
	file := bufio.NewReader(bytes.NewReader(bytes.TrimLeft(data, "\ufeff\r\n")))
	header, _ := textproto.NewReader(file).ReadMIMEHeader()
	kind, options, _ := mime.ParseMediaType(header.Get("Content-Type"))
	if kind != "multipart/related" {
		return nil, nil
	}
	for parts := multipart.NewReader(file, options["boundary"]); ; {
		part, err := parts.NextPart()
		if err != nil {
			return nil, ErrArchive
		}
		if !strings.HasPrefix(part.Header.Get("Content-Type"), "text/html") {
			continue
		}
		content := io.Reader(part) // quoted-printable is undone already
		if part.Header.Get("Content-Transfer-Encoding") == "base64" {
			content = base64.NewDecoder(base64.StdEncoding, part)
		}
		a := &Archive{}
		if a.HTML, err = io.ReadAll(content); err != nil {
			return nil, ErrArchive
		}
		a.Saved, _ = time.Parse("Mon, 2 Jan 2006 15:04:05 -0700", header.Get("Date"))
		return a, nil
	}
}
