// Prompts on the screen, an echo of the maze, and triples. `size` was a free name before C++17.
#include <iostream>
#include <vector>
using namespace std;

struct Step { int row, col, way; };
int size, rows, cols, goal_row, goal_col;
vector<vector<int>> maze;
vector<Step> path;

bool search(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c]) return false;
    maze[r][c] = 2;
    path.push_back({r + 1, c + 1, 0});
    if (r == goal_row - 1 && c == goal_col - 1) return true;
    const int down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};
    for (int way = 0; way < 4; way++) {
        path.back().way = way + 1;
        if (search(r + down[way], c + across[way])) return true;
    }
    path.pop_back();
    return false;
}

int main() {
    int row, col;
    cout << "Rows and columns (at most 10 10): ";
    cin >> rows >> cols;
    cout << "Mouse, cheese and the number of walls: ";
    cin >> row >> col >> goal_row >> goal_col >> size;
    maze.assign(rows, vector<int>(cols));
    for (int i = 0, r, c; i < size; i++) {
        cout << "Wall " << i + 1 << ": ";
        cin >> r >> c;
        maze[r - 1][c - 1] = 1;
    }
    cout << endl;
    for (auto& line : maze) {
        for (int tile : line) cout << tile << ' ';
        cout << endl;
    }
    if (!search(row - 1, col - 1)) cout << "没有通路！" << endl;
    for (Step step : path) cout << '(' << step.row << ',' << step.col << ',' << step.way << ')';
}
