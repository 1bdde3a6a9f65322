package store

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"

	"metro2019/app/internal/host"
)

// A locked file is text, since share sheets and messengers pass text files most
// readily: this line, then the host's ciphertext in base64.
const lockedHead = "metro2019 locked 1\n"

// Lock encrypts a save file with a passphrase.
func Lock(c host.Cipher, data []byte, passphrase string, done func([]byte, error)) {
	c.Encrypt(data, passphrase, func(sealed []byte, err error) {
		done(base64.StdEncoding.AppendEncode([]byte(lockedHead), sealed), err)
	})
}

// Unlock decrypts what Lock made. A wrong passphrase gives host.ErrPassphrase.
func Unlock(c host.Cipher, file []byte, passphrase string, done func([]byte, error)) {
	head, body, _ := bytes.Cut(bytes.TrimSpace(file), []byte("\n"))
	if string(bytes.TrimSpace(head))+"\n" != lockedHead {
		done(nil, ErrNewerLock)
		return
	}
	sealed, err := base64.StdEncoding.AppendDecode(nil, bytes.TrimSpace(body))
	if err != nil {
		done(nil, fmt.Errorf("%w: %w", ErrBrokenLock, err))
		return
	}
	c.Decrypt(sealed, passphrase, done)
}

// Why a locked file can't be opened with any passphrase.
var (
	ErrNewerLock  = errors.New("the file was locked by a newer version")
	ErrBrokenLock = errors.New("the locked file is damaged")
)
