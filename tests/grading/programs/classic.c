/* input.txt to output.txt, with an explicit stack. */
#include <stdio.h>

int wall[40][40], mark[40][40], row[2000], col[2000], next[2000];
int down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};

int main(void) {
    int rows, cols, goal_row, goal_col, walls, r, c, i, top = 0;
    FILE *in = fopen("input.txt", "r"), *out = fopen("output.txt", "w");
    fscanf(in, "%d %d", &rows, &cols);
    fscanf(in, "%d %d %d %d %d", &row[0], &col[0], &goal_row, &goal_col, &walls);
    for (i = 0; i < walls; i++) {
        fscanf(in, "%d %d", &r, &c);
        wall[r][c] = 1;
    }
    mark[row[0]][col[0]] = 1;
    while (top >= 0 && !(row[top] == goal_row && col[top] == goal_col)) {
        if (next[top] == 4) {
            top--;
            continue;
        }
        r = row[top] + down[next[top]];
        c = col[top] + across[next[top]];
        next[top]++;
        if (r >= 1 && r <= rows && c >= 1 && c <= cols && !wall[r][c] && !mark[r][c]) {
            mark[r][c] = 1;
            top++;
            row[top] = r, col[top] = c, next[top] = 0;
        }
    }
    for (i = 0; i <= top; i++) fprintf(out, "%d %d\n", row[i], col[i]);
    return top < 0;
}
