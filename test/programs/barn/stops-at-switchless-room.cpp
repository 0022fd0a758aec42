// Wrong: skips a room without switches altogether, so never walks on from it.
#include <iostream>
#include <map>
#include <set>
#include <stack>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int main() {
    int n, m;
    cin >> n >> m;
    map<pii, vector<pii>> sw;
    while (m--) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        sw[{x, y}].push_back({a, b});
    }
    set<pii> lit = {{1, 1}}, seen = {{1, 1}}, adj;
    stack<pii> st;
    st.push({1, 1});
    while (!st.empty()) {
        pii cur = st.top();
        st.pop();
        if (!sw.count(cur)) continue;
        for (pii t : sw[cur]) {
            lit.insert(t);
            if (adj.count(t) && seen.insert(t).second) st.push(t);
        }
        auto [x, y] = cur;
        for (pii t : {pii(x, y + 1), pii(x + 1, y), pii(x, y - 1), pii(x - 1, y)}) {
            adj.insert(t);
            if (lit.count(t) && seen.insert(t).second) st.push(t);
        }
    }
    cout << lit.size();
}
