package desk

import "metro2019/app/internal/host"

// Job returns the named work for a Web Worker, or nil.
func Job(string) host.Job { return nil }
