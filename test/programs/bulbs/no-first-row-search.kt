// Wrong: only chases the lights downward and never presses in the first row.
fun main() {
    val n = readln().trim().toInt()
    val board = Array(n) { readln().trim().split(" ").map { it == "1" }.toBooleanArray() }
    val plus = listOf(0 to 0, -1 to 0, 1 to 0, 0 to -1, 0 to 1)
    var presses = 0
    for (r in 1 until n) {
        for (c in 0 until n) {
            if (!board[r - 1][c]) continue
            presses++
            for ((dr, dc) in plus) {
                val y = r + dr
                val x = c + dc
                if (y in 0 until n && x in 0 until n) board[y][x] = !board[y][x]
            }
        }
    }
    println(if (board[n - 1].any { it }) -1 else presses)
}
