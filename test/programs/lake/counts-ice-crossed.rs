// Wrong: finds the route through the fewest ice cells instead of counting days.
use std::collections::VecDeque;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let r: usize = words.next().unwrap().parse().unwrap();
    let c: usize = words.next().unwrap().parse().unwrap();
    let lake: Vec<u8> = words.flat_map(|row| row.bytes()).collect();
    let from = lake.iter().position(|&ch| ch == b'L').unwrap();
    let to = lake.iter().rposition(|&ch| ch == b'L').unwrap();

    let mut dist = vec![u32::MAX; r * c];
    dist[from] = 0;
    let mut deque = VecDeque::from([from]);
    while let Some(v) = deque.pop_front() {
        let (y, x) = (v / c, v % c);
        for (ny, nx) in [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))] {
            if ny >= r || nx >= c {
                continue;
            }
            let u = ny * c + nx;
            let cost = (lake[u] == b'X') as u32;
            if dist[v] + cost < dist[u] {
                dist[u] = dist[v] + cost;
                if cost == 0 {
                    deque.push_front(u);
                } else {
                    deque.push_back(u);
                }
            }
        }
    }
    println!("{}", dist[to]);
}
