/* A right answer to each example assignment. The tests put its name in place of EXERCISE. */
#include <stdio.h>

enum { MATRIX, ALL_ROUTES, P1605, P1238, POJ, PICTURE };
int task = EXERCISE;
int rows = 5, cols = 5, wall[20][20], mark[20][20], row[400], col[400], goal_row = 4, goal_col = 4;
int found, best = 999, best_row[400], best_col[400];

void draw(void) {
    for (int r = 0; r < rows; r++, puts(""))
        for (int c = 0; c < cols; c++)
            if (task == PICTURE) putchar(wall[r][c] ? '#' : mark[r][c] == 1 ? '*' : '.');
            else fputs(wall[r][c] ? "█" : mark[r][c] == 1 ? "◇" : " ", stdout);
}

void at_the_cheese(int top) {
    found++;
    if (task == P1238)
        for (int i = 0; i <= top; i++) printf("(%d,%d)%s", row[i] + 1, col[i] + 1, i < top ? "->" : "\n");
    else if (task == POJ && top < best)
        for (best = top; top >= 0; top--) best_row[top] = row[top], best_col[top] = col[top];
    else if (task != POJ && task != P1605) draw();
}

void search(int r, int c, int top) {
    int just_one = task == MATRIX || task == PICTURE, turn = task == P1238 ? -1 : 1;
    if (r < 0 || r >= rows || c < 0 || c >= cols || wall[r][c] || mark[r][c] || (just_one && found)) return;
    mark[r][c] = 1, row[top] = r, col[top] = c;
    if (r == goal_row && c == goal_col) at_the_cheese(top);
    else {
        search(r, c + turn, top + 1);
        search(r + turn, c, top + 1);
        if (task == P1238) search(r, c + 1, top + 1), search(r + 1, c, top + 1);
        else search(r - 1, c, top + 1), search(r, c - 1, top + 1);
    }
    mark[r][c] = just_one ? 2 : 0;
}

int main(int count, char **arguments) {
    int r = 0, c = 0, walls, down, across, origin = task == P1605 || task == P1238;
    char symbol;
    if (task == PICTURE) freopen(arguments[1], "r", stdin);
    if (task != POJ) scanf("%d %d", &rows, &cols);
    if (task == P1605) scanf("%d", &walls);
    else
        for (int i = 0; i < rows * cols; i++) {
            scanf(" %c", &symbol);
            wall[i / cols][i % cols] = symbol == "22 01#"[task];
            if (symbol == 'S') r = i / cols, c = i % cols;
            if (symbol == 'F') goal_row = i / cols, goal_col = i % cols;
        }
    if (task != POJ && task != PICTURE) scanf("%d %d %d %d", &r, &c, &goal_row, &goal_col);
    while (task == P1605 && walls--) scanf("%d %d", &down, &across), wall[down - 1][across - 1] = 1;
    goal_row -= origin, goal_col -= origin;
    search(r - origin, c - origin, 0);
    if (task == P1605) printf("%d\n", found);
    else if (!found) puts(task == P1238 ? "-1" : "Mouse can't get out");
    else if (task == ALL_ROUTES) printf("%d routes\n", found);
    for (int i = 0; task == POJ && found && i <= best; i++) printf("(%d, %d)\n", best_row[i], best_col[i]);
}
