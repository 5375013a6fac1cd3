/* A depth-first mouse that speaks the mms protocol. Try:
 *
 *     cc examples/mms_mouse.c -o mouse
 *     mousegame watch examples/micromouse.txt --solver mms:./mouse
 *
 * Green cells are on its stack, each with its depth; red ones led nowhere. It counts cells from where it
 * starts, so it can solve any maze, but its drawing is in the right place only if that is the bottom left.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int DX[] = {0, 1, 0, -1}, DY[] = {1, 0, -1, 0}; /* north, east, south, west */
static const char *SENSORS[] = {"wallFront", "wallRight", "wallBack", "wallLeft"};
static int width, height, heading;
static char *came_from; /* for each cell: 0 if it is new, or 1 + the side by which to go back */

static const char *ask(const char *command) {
    static char reply[32];
    puts(command);
    fflush(stdout); /* without this, both ends would wait for ever */
    if (scanf("%31s", reply) != 1) exit(1);
    return reply;
}

static char *mark(int x, int y) { return &came_from[(y + height) * (2 * width + 1) + x + width]; }

static void go(int side) {
    if (side == (heading + 3) % 4) ask("turnLeft");
    else for (; heading != side; heading = (heading + 1) % 4) ask("turnRight");
    heading = side;
    ask("moveForward");
}

int main(void) {
    int x = 0, y = 0, depth = 0;
    width = atoi(ask("mazeWidth"));
    height = atoi(ask("mazeHeight"));
    came_from = calloc(2 * width + 1, 2 * height + 1);
    if (!came_from) return 1;
    *mark(0, 0) = 1;

    for (;;) { /* the game stops it at a cheese */
        int way = -1;
        printf("setColor %d %d G\nsetText %d %d %d\n", x, y, x, y, depth);
        for (int side = 3; side >= 0; side--) {
            if (!strcmp(ask(SENSORS[(side - heading + 4) % 4]), "true"))
                printf("setWall %d %d %c\n", x, y, "nesw"[side]);
            else if (!*mark(x + DX[side], y + DY[side]))
                way = side;
        }
        if (way >= 0) {
            *mark(x + DX[way], y + DY[way]) = 1 + (way + 2) % 4;
            depth++;
        } else if (depth > 0) {
            fprintf(stderr, "Nothing new at (%d, %d): going back\n", x, y);
            printf("setColor %d %d R\nclearText %d %d\n", x, y, x, y);
            way = *mark(x, y) - 1;
            depth--;
        } else {
            fputs("I have been everywhere that I can.\n", stderr);
            return 0;
        }
        go(way);
        x += DX[way];
        y += DY[way];
    }
}
