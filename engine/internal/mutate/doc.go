// Package mutate breaks the rules code on purpose, to see whether its tests notice.
// It is all test code, and runs from make soak.
package mutate
