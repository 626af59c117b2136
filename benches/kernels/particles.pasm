# Floats in structs: particles that pull on one another.
extern printf(ptr, ...) i32

struct Particle
    x  f64
    y  f64
    vx f64
    vy f64
end

const N = 64
var particles Particle[N]

proc advance(dt f64)
    for i = 0, N
        var a = particles[i]
        for j = i + 1, N
            var b = particles[j]
            var dx = b.x - a.x
            var dy = b.y - a.y
            var pull = dt / (dx * dx + dy * dy + 0.5)
            a.vx += dx * pull
            a.vy += dy * pull
            b.vx -= dx * pull
            b.vy -= dy * pull
        end
    end
    for i = 0, N
        particles[i].x += particles[i].vx * dt
        particles[i].y += particles[i].vy * dt
    end
end

export proc main() i32
    for i = 0, N
        particles[i].x = f64(i % 8)
        particles[i].y = f64(i * i % 11)
    end
    for round = 0, 30_000
        advance(0.001)
    end
    printf("%.6f\n", particles[5].x)
end
