// Wrong: melts in reading order on the live map, so today's meltwater melts more ice today.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

const int W = 1502;
char lake[W * W];
int parent[W * W];

int find(int v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
}

bool join(int v) {
    bool wet = false;
    for (int u : {v - W, v - 1, v + 1, v + W})
        if (lake[u] == '.' || lake[u] == 'L') parent[find(v)] = find(u), wet = true;
    return wet;
}

int main() {
    int R, C;
    cin >> R >> C;
    iota(parent, parent + W * W, 0);
    vector<int> swans, ice;
    for (int i = 1; i <= R; i++) {
        string row;
        cin >> row;
        for (int j = 1; j <= C; j++) {
            int v = i * W + j;
            lake[v] = row[j - 1];
            if (lake[v] == 'L') swans.push_back(v);
            if (lake[v] == 'X') ice.push_back(v);
            else join(v);
        }
    }
    int day = 0;
    for (; find(swans[0]) != find(swans[1]); day++) {
        vector<int> left;
        for (int v : ice) {
            if (join(v)) lake[v] = '.';
            else left.push_back(v);
        }
        ice.swap(left);
    }
    cout << day << endl;
}
