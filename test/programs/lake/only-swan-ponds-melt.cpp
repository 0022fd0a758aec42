// Wrong: only water that a swan has reached melts ice; other ponds wait.
#include <cstdio>
#include <vector>
using namespace std;

const int W = 1502;
char lake[W * W], owner[W * W];
bool swum[W * W];

int main() {
    int R, C, swans = 0;
    scanf("%d %d", &R, &C);
    vector<int> today;
    for (int i = 1; i <= R; i++) {
        scanf("%s", lake + i * W + 1);
        for (int v = i * W + 1; v <= i * W + C; v++)
            if (lake[v] == 'L') owner[v] = ++swans, today.push_back(v);
    }
    for (int day = 0;; day++) {
        vector<int> tomorrow;
        while (!today.empty()) {
            int v = today.back();
            today.pop_back();
            swum[v] = true;
            for (int u : {v + 1, v - 1, v + W, v - W}) {
                if (!lake[u]) continue;
                if (swum[u] && owner[u] != owner[v]) {
                    printf("%d\n", day);
                    return 0;
                }
                if (owner[u]) continue;
                owner[u] = owner[v];
                (lake[u] == 'X' ? tomorrow : today).push_back(u);
            }
        }
        today.swap(tomorrow);
    }
}
