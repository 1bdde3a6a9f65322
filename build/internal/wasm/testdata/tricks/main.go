// Tricks prints the results of all that leaves a function in its middle and comes back,
// and of copies that overlap.
package main

import (
	"fmt"
	"iter"
	"runtime"
)

func main() {
	fmt.Println("deep stack", descend(20_000))
	fmt.Println("recovered", divide(7, 0), divide(7, 2))
	fmt.Println("goroutines", relay())
	fmt.Println("labels", maze(40))
	fmt.Println("pulled", pulled())
	fmt.Println("overlaps", shift(1, 0), shift(0, 1), shift(3, 0), shift(0, 3))
	fmt.Println("cleared", cleared(2))
}

// descend makes the stack move, and the collector run, under live copies.
func descend(n int) [6]int {
	if n == 0 {
		runtime.GC()
		return [6]int{1, 2, 3, 4, 5, 6}
	}
	below := descend(n - 1)
	below[n%6] += below[(n+1)%6] % 7
	return below
}

func divide(a, b int) (result string) {
	for i := range 3 {
		defer func() {
			result += fmt.Sprint(" ", i, recover())
		}()
	}
	return fmt.Sprint(a / b)
}

func relay() (sum int) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for i := range 100 {
			if i%3 != 0 {
				numbers <- i
			}
		}
	}()
	for n := range numbers {
		if n%2 == 0 {
			runtime.Gosched()
			continue
		}
		sum += n
	}
	return sum
}

func maze(n int) (steps int) {
rows:
	for i := range n {
		for j := range n {
			switch {
			case j > i:
				continue rows
			case i*j == 900:
				break rows
			case (i+j)%5 == 0:
				steps += 3
				fallthrough
			case j%7 == 0:
				steps *= 2
				steps %= 1009
			}
		}
	}
	return steps
}

func pulled() (seen []int) {
	next, stop := iter.Pull(func(yield func(int) bool) {
		for i := 1; yield(i * i); {
			i++
		}
	})
	defer stop()
	for n, _ := next(); n < 50; n, _ = next() {
		seen = append(seen, n)
	}
	return seen
}

//go:noinline
func shift(to, from int) (bytes [43]byte) {
	for i := range bytes {
		bytes[i] = byte(i)
	}
	copy(bytes[to:to+40], bytes[from:from+40])
	return bytes
}

//go:noinline
func cleared(at int) (words [10]int) {
	for i := range words {
		words[i] = i + 1
	}
	*(*[6]int)(words[at:]) = [6]int{}
	return words
}
