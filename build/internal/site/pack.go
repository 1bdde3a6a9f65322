package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// BestQuality is Brotli's tightest setting, at which it takes about a minute.
const BestQuality = 11

// brotliScript has Node compress its input at a quality, with a window of 16 MB.
const brotliScript = `
const { createBrotliCompress, constants } = require("node:zlib");
const params = { [constants.BROTLI_PARAM_QUALITY]: %d, [constants.BROTLI_PARAM_LGWIN]: 24 };
process.stdin.pipe(createBrotliCompress({ params })).pipe(process.stdout);`

// WithBrotli returns the same parts with the program in Brotli, after a decoder for it.
// The two are still gzipped: that shrinks the decoder, and adds the checksum that Brotli
// lacks. web/js/unpack.js undoes all this.
func (p Parts) WithBrotli(quality int) (*Parts, error) {
	decoder, err := os.ReadFile(filepath.Join(p.web, "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"))
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("node", "-e", fmt.Sprintf(brotliScript, quality))
	cmd.Stdin = bytes.NewReader(p.module)
	program, err := output(cmd)
	if err != nil {
		return nil, err
	}
	p.Wasm, p.decoderSize = Gzip(append(decoder, program...)), len(decoder)
	return &p, nil
}

// Gzip compresses as tightly as the standard library can.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	// The level is valid and a Buffer takes everything, so none of this can fail.
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
