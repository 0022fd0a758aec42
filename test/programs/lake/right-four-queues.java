// Right: the swan and the water each carry on from where they stopped yesterday.
package boj.platinum;

import java.io.*;
import java.util.*;

public class SwanLake {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken()), c = Integer.parseInt(st.nextToken()), w = c + 1;
        char[] lake = new char[(r + 2) * w];
        for (int i = 1; i <= r; i++) br.readLine().getChars(0, c, lake, i * w);
        int[] water = new int[r * c], swan = new int[r * c], blocked = new int[r * c];
        int[] step = {-w, w, -1, 1};
        int head = 0, tail = 0, waiting = 1;
        for (int v = 0; v < lake.length; v++) {
            if (lake[v] == '.' || lake[v] == 'L') water[tail++] = v;
            if (lake[v] == 'L') blocked[0] = v;
        }
        boolean[] visited = new boolean[lake.length];
        visited[blocked[0]] = true;
        for (int day = 0; ; day++) {
            int size = 0;
            while (waiting > 0) swan[size++] = blocked[--waiting];
            for (int i = 0; i < size; i++) {
                for (int d : step) {
                    int u = swan[i] + d;
                    if (lake[u] == 0 || visited[u]) continue;
                    visited[u] = true;
                    if (lake[u] == 'L') {
                        System.out.println(day);
                        return;
                    }
                    if (lake[u] == 'X') blocked[waiting++] = u;
                    else swan[size++] = u;
                }
            }
            for (int end = tail; head < end; head++) {
                for (int d : step) {
                    int u = water[head] + d;
                    if (lake[u] != 'X') continue;
                    lake[u] = '.';
                    water[tail++] = u;
                }
            }
        }
    }
}
