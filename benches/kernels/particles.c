#include "common.h"

struct Particle { double x, y, vx, vy; };

enum { N = 64 };
static struct Particle particles[N];

static void advance(double dt) {
    for (long i = 0; i < N; i++) {
        struct Particle *a = &particles[i];
        for (long j = i + 1; j < N; j++) {
            struct Particle *b = &particles[j];
            double dx = b->x - a->x, dy = b->y - a->y;
            double pull = dt / (dx * dx + dy * dy + 0.5);
            a->vx += dx * pull;
            a->vy += dy * pull;
            b->vx -= dx * pull;
            b->vy -= dy * pull;
        }
    }
    for (long i = 0; i < N; i++) {
        particles[i].x += particles[i].vx * dt;
        particles[i].y += particles[i].vy * dt;
    }
}

int main(void) {
    for (long i = 0; i < N; i++) {
        particles[i].x = i % 8;
        particles[i].y = i * i % 11;
    }
    for (long round = 0; round < 30000; round++)
        advance(0.001);
    printf("%.6f\n", particles[5].x);
    return 0;
}
