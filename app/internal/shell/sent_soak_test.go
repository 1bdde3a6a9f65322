//go:build soak

package shell

func init() { histories = 2000 }
