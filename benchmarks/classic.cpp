// The classic program, mended: `classic input.txt output.txt`. The yardstick for `mousegame solve`.
#include <fstream>
#include <vector>

struct Entry {
    int row, col, next_direction;
};

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    std::ifstream input(argv[1]);
    int rows, cols, mouse_row, mouse_col, cheese_row, cheese_col, walls;
    if (!(input >> rows >> cols >> mouse_row >> mouse_col >> cheese_row >> cheese_col >> walls)) return 2;
    const auto inside = [&](int row, int col) { return 1 <= row && row <= rows && 1 <= col && col <= cols; };
    const auto cell = [&](int row, int col) { return (row - 1) * cols + col - 1; };
    if (!inside(mouse_row, mouse_col)) return 2;

    std::vector<char> closed(rows * cols);
    for (int wall = 0, row, col; wall < walls; ++wall) {
        if (!(input >> row >> col) || !inside(row, col)) return 2;
        closed[cell(row, col)] = true;
    }

    const int down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};  // down, right, up, left
    std::vector<Entry> stack{{mouse_row, mouse_col, 0}};
    closed[cell(mouse_row, mouse_col)] = true;
    while (!stack.empty() && (stack.back().row != cheese_row || stack.back().col != cheese_col)) {
        Entry& top = stack.back();
        if (top.next_direction == 4) {
            stack.pop_back();
            continue;
        }
        const int row = top.row + down[top.next_direction], col = top.col + across[top.next_direction];
        ++top.next_direction;
        if (inside(row, col) && !closed[cell(row, col)]) {
            closed[cell(row, col)] = true;
            stack.push_back({row, col, 0});
        }
    }

    std::ofstream output(argv[2]);
    for (const Entry& entry : stack) output << entry.row << ' ' << entry.col << '\n';
    return stack.empty();
}
