// Wrong: the presses in the first row are left out of the count.
import java.util.Scanner;

public class Main {
    static int n;

    static void press(int[] rows, int r, int mask) {
        rows[r] ^= (mask ^ (mask << 1) ^ (mask >> 1)) & ((1 << n) - 1);
        if (r > 0) rows[r - 1] ^= mask;
        if (r < n - 1) rows[r + 1] ^= mask;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[] board = new int[n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) board[i] |= sc.nextInt() << j;
        int min = Integer.MAX_VALUE;
        for (int mask = 0; mask < 1 << n; mask++) {
            int[] rows = board.clone();
            press(rows, 0, mask);
            int cnt = 0;
            for (int r = 1; r < n; r++) {
                cnt += Integer.bitCount(rows[r - 1]);
                press(rows, r, rows[r - 1]);
            }
            if (rows[n - 1] == 0) min = Math.min(min, cnt);
        }
        System.out.println(min == Integer.MAX_VALUE ? -1 : min);
    }
}
