// Right: enters a room once it is both lit and beside a visited one.
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let nums: Vec<usize> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let w = nums[0] + 2;
    let mut switches = vec![Vec::new(); w * w];
    for s in nums[2..].chunks(4) {
        switches[s[0] * w + s[1]].push(s[2] * w + s[3]);
    }
    let (mut lit, mut near) = (vec![false; w * w], vec![false; w * w]);
    lit[w + 1] = true;
    near[w + 1] = true;
    let mut stack = vec![w + 1];
    while let Some(v) = stack.pop() {
        for &u in &switches[v] {
            if !lit[u] && near[u] {
                stack.push(u);
            }
            lit[u] = true;
        }
        for u in [v - w, v - 1, v + 1, v + w] {
            if lit[u] && !near[u] {
                stack.push(u);
            }
            near[u] = true;
        }
    }
    println!("{}", lit.iter().filter(|&&on| on).count());
}
