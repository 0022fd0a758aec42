// Right: enters a room once it is both lit and beside a visited one.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type room struct{ x, y int }

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(in, &n, &m)
	sw := map[room][]room{}
	for ; m > 0; m-- {
		var p, t room
		fmt.Fscan(in, &p.x, &p.y, &t.x, &t.y)
		sw[p] = append(sw[p], t)
	}
	var lit, near, seen [102][102]bool
	lit[1][1], seen[1][1] = true, true
	q := []room{{1, 1}}
	try := func(p room) {
		if lit[p.x][p.y] && near[p.x][p.y] && !seen[p.x][p.y] {
			seen[p.x][p.y] = true
			q = append(q, p)
		}
	}
	count := 1
	for i := 0; i < len(q); i++ {
		p := q[i]
		for _, t := range []room{{p.x, p.y - 1}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x + 1, p.y}} {
			near[t.x][t.y] = true
			try(t)
		}
		for _, t := range sw[p] {
			if !lit[t.x][t.y] {
				count++
			}
			lit[t.x][t.y] = true
			try(t)
		}
	}
	fmt.Println(count)
}
